command-words = Lister les mots, avec la prononciation et un fichier pour Anki
words-intro =
    ### { $language } : { $part }
    -# Les MAJUSCULES marquent l’accent tonique. Pour apprendre ces mots ici : `/dni practice`
words-files = -# Pour Anki, ouvre le fichier **.apkg** : il interroge dans les deux sens et ne touche pas à tes notes. Le fichier .txt sert aux autres applications.
menu-words = Plus de mots
menu-words-board = Les jours et les cartes
alt-anki-package = Tous les mots, dans un paquet pour Anki
alt-anki-text = Tous les mots, dans un fichier texte pour les applications de cartes
anki-basic = Basique

words-as-in = Comme dans : { $example }

why-other-phrase = ↔️ **{ $phrase }** veut dire « { $meaning } ».
why-wrong-way = ↔️ **{ $phrase }** veut dire « { $meaning } ». Il faut compter dans l’autre sens.
why-too-early = ↔️ **{ $phrase }** veut dire « { $meaning } ». C’est { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } trop tôt.
why-too-late = ↔️ **{ $phrase }** veut dire « { $meaning } ». C’est { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } trop tard.
why-other-word = ↔️ « { $said } » n’est pas une faute de frappe : écrit ainsi, c’est un autre mot ou une autre forme.
why-foreign = ↔️ « { $said } » est un mot d’une autre langue.
why-ending = ↔️ « { $said } » n’a pas la bonne terminaison.
why-as-near = ↔️ « { $said } » ressemble tout autant à une autre réponse, donc ce n’est pas une simple faute de frappe.
why-digits = ✍️ Écris le nombre en toutes lettres.
