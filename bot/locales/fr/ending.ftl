## The end

ending-winner = ## 🏆 { $who } gagne !
ending-level = Personne n’a encore de pièce, donc pas de classement.
ending-length = La partie a duré { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
ending-steps = à { fields }
ending-series = 🔁 Victoires dans cette série : { $score }
ending-best = 🎓 Le plus de bonnes réponses : { $people }
uncounted-mode = Les parties en équipes ne sont pas classées.
uncounted-guest = Une partie avec un invité ne compte ni pour le classement ni pour les statistiques.
uncounted-unfinished = Cette partie ne compte ni au classement ni dans les statistiques : elle n’a pas été jouée jusqu’au bout.
uncounted-no-opponent = Cette partie n’est pas classée : il faut deux personnes qui jouent chacune cinq tours.
uncounted-late = Elle ne compte pas pour { $people } : la place a été prise dans la seconde moitié de la partie.
uncounted-few-turns = Elle ne compte pas pour { $people } : il faut jouer cinq tours soi-même.
uncounted-quit = Pour { $people }, elle compte comme une dernière place, pour abandon ou tours manqués.
ending-walkover = Elle compte comme une victoire pour { $people }, car personne d’autre n’est resté.
proof =
    🔓 La graine de la partie { $game } : `{ $seed }`
    Son SHA-256, publié avant le premier lancer : `{ $commitment }`
    -# Le fichier est le relevé de la partie. Tout le monde peut y vérifier chaque lancer dans un terminal avec `dni verify`.
replay = 🎞️ La partie { $game } en images : { $seats }
button-rematch = Revanche
button-replay = Revoir
button-record = Vérifier les dés
