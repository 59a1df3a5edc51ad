## A pupil's own results

results-title = ### 🎯 Tes résultats : { $topic }
results-score = Bonnes réponses : **{ $right }/{ $rounds }**.
results-unanswered = { $count ->
        [one] Tu as laissé { $count } question sans réponse.
       *[other] Tu as laissé { $count } questions sans réponse.
    }
results-mistakes = **Tes erreurs**
results-faultless = Aucune erreur !
results-more = -# Erreurs qui ne tiennent pas ici : { $count }
results-none = Tu n’as répondu à aucune question dans cette partie.

## The host's report

command-report = Voir le bilan de ta dernière partie en équipes sur ce serveur, et des précédentes
report-title = ### 📋 Bilan : { $topic }
report-no-topic = Les jours de la semaine
report-total = Bonnes réponses : { $right } sur { $answered }.
report-homework = Devoirs faits pour l’instant : { $done } sur { $people }.
report-missed = **Le plus d’erreurs**
report-phrase = - **{ $card }** · erreurs : { $missed } sur { $answered }
report-people = **Par personne** (bonnes réponses sur les questions posées)
report-unanswered = sans réponse : { $count }
report-homework-score = devoirs : { $score }/{ $questions }
report-not-there = pas en cours
report-namesakes = -# Ces personnes ont le même nom ; appuie pour voir qui est qui : { $people }
report-more = -# Les fichiers contiennent tout le monde et toutes les expressions, et le classeur, tes autres cours aussi.
report-other-lessons = Choisir un autre cours
report-empty = Aucune question n’a reçu de réponse dans cette partie.
report-none = Aucune de tes parties en équipes n’est encore terminée sur ce serveur. Lances-en une avec `/dni start` : son bilan t’attendra ici.
alt-report = Le bilan sous forme de tableau : une ligne par personne et une colonne par expression.
alt-workbook = Le bilan sous forme de classeur : une feuille de personnes, une d’expressions et une avec les résultats de tous les cours.
report-column-name = Nom
report-column-team = Équipe
report-column-answered = Réponses
report-column-right = Justes
report-column-share = Justes (%)
report-column-missed = Erreurs : { $card }
report-column-asked = Réponses : { $card }
report-column-rounds = Questions posées
report-column-score = Justes (% des questions)
report-column-mistakes = Expressions manquées
report-column-phrase = Expression
report-column-wrong = Fausses
report-column-wrong-share = Fausses (%)
report-column-who = Manquée par
report-column-in-class = En cours (%)
report-column-homework = Devoirs (sur { $questions })
report-column-date = Date
report-column-topic = Thème
report-sheet-people = Personnes
report-sheet-phrases = Expressions
report-sheet-lessons = Cours
report-everyone = Tout le monde

## Homework

homework-title = ### 📚 Devoirs : { $topic }
homework-about = Dix questions, en commençant par ce que tu as manqué en cours. Tu peux recommencer autant que tu veux.
homework-shared = **L’hôte, { $host }, verra ton meilleur score** à ces devoirs, et rien d’autre de ton entraînement.
homework-own = C’est ton cours, donc ton propre score n’ira pas dans le bilan.
homework-best = Ton meilleur score est pour l’instant de **{ $score }/{ $questions }**.
homework-handed-in = -# C’étaient des devoirs : l’hôte voit ton meilleur score.
button-start-homework = Commencer
button-post-homework = Publier les devoirs ici
