command-practice = Apprendre les jours en privé : dix questions qui suivent tes progrès
command-option-cards = La langue à apprendre
command-option-language = La langue des explications, si ce n’est pas celle de ton Discord

## A session

practice-place = { $language } · question { $number } sur { $questions }
practice-place-test = { $language } · test · question { $number } sur { $questions }
practice-new = ✨ **Nouveau** · { $unit }
practice-likewise = De même : { $phrases }
practice-stress = Lis la prononciation comme elle s’écrit, en accentuant les MAJUSCULES. Entre crochets : l’alphabet phonétique.
practice-choose-meaning = Qu’est-ce que ça veut dire ?
practice-choose-phrase = Comment le dit-on ?
practice-choose-day = C’est quel jour ?
practice-type-phrase = Comment le dit-on ? Écris-le.
practice-type-day = C’est quel jour ? Écris-le.
practice-hint = Traduction : { $hint }
practice-right = ✅ C’est juste ! { $recap }

## A correction

practice-nearly = 🟨 **Presque !** Tu as tapé « { $said } ». Ça s’écrit :
practice-wrong = ❌ Ce n’est pas « { $said } ». La réponse est :
practice-passed-over = ❌ La réponse est :

## The end

practice-score = ## { $language } : { $score }/{ $questions }
practice-mistakes = **À revoir**
practice-no-mistakes = 🎉 Aucune erreur !
practice-test-passed = 🏆 Test réussi : **{ $unit }**
practice-test-failed =
    Test pas encore réussi : **{ $unit }**
    Bonnes réponses nécessaires : { $needed }. Les tiennes comptent, et l’entraînement t’apprendra le reste.
practice-unit-opens = 🔓 Une nouvelle unité s’ouvre : **{ $unit }**
practice-course-done = 🎓 Tu as parcouru tout le cours. Continue à t’entraîner pour ne rien oublier.
practice-known = 🟩 Acquis : **{ $known }** sur { $total } · 🟨 en cours : **{ $learning }**
practice-due = ⏰ À réviser : **{ $due }**
practice-next-due = ⏰ Rien à réviser. Prochaine révision : { $when }
practice-gone = Cet entraînement est terminé. Tu peux commencer dix autres questions.
practice-no-course = Ce bot n’a pas de cours pour cette langue ({ $language }). `/dni practice` propose ceux qui existent, dans l’option `cartes`.

button-got-it = Compris
button-next = Suivant
button-type = Écrire la réponse
button-dont-know = Je ne sais pas
button-know-unit = Je sais déjà : passer le test
button-test = Test : { $unit }
button-again = Encore dix
button-practise = S’entraîner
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
