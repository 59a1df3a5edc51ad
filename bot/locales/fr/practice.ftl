command-practice = S’entraîner aux jours de la semaine en privé, par séries de dix questions
command-option-cards = La langue à apprendre
command-option-language = La langue des explications, si ce n’est pas celle de ton Discord
option-topic = thème
    .about = Une unité du cours ou une de tes listes de mots

## A session

practice-learnt-from = { $language }, expliqué en { $source }
practice-place = question { $number } sur { $questions }
practice-test = 📝 Test : **{ $unit }** · Pour le réussir, écris sans faute { $needed } réponses sur { $questions }.
practice-new = ✨ **Nouveau** · { $unit }
practice-taught-again = 🔁 **Revoyons cela** · { $unit }
practice-likewise = De même : { $phrases }
practice-hear = Écouter sur Wiktionary
practice-stress = Lis la prononciation comme elle s’écrit, en accentuant les MAJUSCULES. Entre crochets : la transcription phonétique.
practice-choose-meaning = Qu’est-ce que ça veut dire ?
practice-choose-phrase = Comment le dit-on ?
practice-choose-day = C’est quel jour ?
practice-type-phrase = Comment le dit-on ? Écris-le.
practice-type-day = C’est quel jour ? Écris-le.
practice-hint = Traduction : { $hint }
practice-right = ✅ C’est juste ! { $recap }
practice-put-aside = 💤 On met de côté : { $phrase }
    -# Tu pourras le reprendre à la fin de chaque entraînement.
practice-any-day = { $phrase } (avec n’importe quel jour)
practice-day-needed = -# D’autres expressions se forment avec les jours, donc tu le retrouveras dans certaines.
practice-brought-back = ↩️ { $phrase } reviendra à ton prochain entraînement.
practice-other-course = 🌐 Une langue ne peut pas s’expliquer elle-même, donc tu en apprends maintenant une autre : **{ $language }**. Le bouton Langues permet d’en changer.
practice-languages =
    ### 🌐 Langues
    Choisis la langue à apprendre ou celle des explications. Un nouvel entraînement commence, et ton choix est conservé.

## A correction

practice-nearly = 🟨 **Presque !** Tu as tapé « { $said } ». Ça s’écrit :
practice-keyboard = ⌨️ Pour taper { $letters }, ajoute le clavier de cette langue dans tes réglages. Sur un téléphone, tu peux aussi faire un appui long sur la lettre de base.
practice-wrong = ❌ Ce n’est pas « { $said } ». La réponse est :
practice-passed-over = ❌ La réponse est :

## The end

practice-score = ## { $language } : { $score }/{ $questions }
practice-mistakes = **À revoir**
practice-spelling = **Attention à l’orthographe**
practice-rests = 💤 { $recap } : ça résiste encore, alors on fait une pause. On y reviendra { $when }.
practice-no-mistakes = 🎉 Aucune erreur !
practice-all-aside = 💤 Tu as tout mis de côté ici. Le menu ci-dessous permet de reprendre un mot.
practice-test-passed = 🏆 Test réussi : **{ $unit }**
practice-test-failed =
    Test non réussi : **{ $unit }**
    Il faut { $needed } bonnes réponses sur { $questions }. Celles que tu as trouvées comptent, et tu apprendras le reste en t’entraînant.
practice-test-left = Tu as quitté le test : **{ $unit }**. Tes bonnes réponses comptent.
practice-unit-opens = 🔓 Une nouvelle unité s’ouvre : **{ $unit }**
practice-extra-opens = 🧩 Un bonus, si tu aimes les défis : **{ $unit }**
practice-course-done = 🎓 Tu as parcouru tout le cours. Continue à t’entraîner pour ne rien oublier.
practice-known = 🟩 Acquis : **{ $known }** sur { $total } · 🟨 en cours : **{ $learning }**
practice-known-means = Un mot est acquis dès que tu l’as écrit correctement ; une question ou une énigme, dès que tu en as écrit la réponse.
practice-due = ⏰ À réviser : **{ $due }**
practice-next-due = ⏰ Rien à réviser. Prochaine révision : { $when }
practice-topic-known = 📚 { $unit } · tu en connais **{ $known }** sur { $total }
practice-shared = 📚 { $who } obtient **{ $score }/{ $questions }** à l’entraînement · { $what }
practice-shared-test = 📝 { $who } obtient **{ $score }/{ $questions }** à un test · { $what }
practice-shared-left = 📝 { $who } a quitté un test avant la fin · { $what }
practice-gone = Cet entraînement est terminé. Tu peux commencer dix autres questions.
refused-no-course = Ce bot n’a pas de cours pour cette langue ({ $language }). `/dni practice` propose ceux qui existent, dans l’option `cartes`.

button-got-it = Compris
button-next = Suivant
button-type = Écrire la réponse
button-dont-know = Je ne sais pas
button-know-unit = Je sais déjà : passer le test
button-test = Test : { $unit }
button-again = Encore dix
button-practise = S’entraîner
button-aside = Mettre de côté
button-leave-test = Quitter le test
button-whole-course = Tout le cours
button-homework = Devoirs
button-share = Partager
button-languages = Langues
button-keep-languages = Ne rien changer
menu-practice-learn = Langue à apprendre : { $language }
menu-practice-from = Explications en { $language }
menu-bring-back = 💤 De côté : { $count }. Choisis quoi reprendre…
modal-answer = Ta réponse
    .placeholder = En toutes lettres. Les majuscules ne comptent pas.

## The picture beside a day on the board

alt-emblem-0 = La case « { $day } » du plateau, avec une lune endormie
alt-emblem-1 = La case « { $day } » du plateau, avec une pelote de laine
alt-emblem-2 = La case « { $day } » du plateau, avec une souris
alt-emblem-3 = La case « { $day } » du plateau, avec un oiseau
alt-emblem-4 = La case « { $day } » du plateau, avec un poisson
alt-emblem-5 = La case « { $day } » du plateau, avec une glace
alt-emblem-6 = La case « { $day } » du plateau, avec le soleil
