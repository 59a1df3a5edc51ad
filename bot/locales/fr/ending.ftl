## The end

ending-winner = ## 🏆 { $who } gagne !
ending-level = Personne n’a encore de pièce, donc pas de classement.
ending-stayed = Un remplaçant a atteint le centre en premier, mais qui reste l’emporte sur qui part.
ending-home = { $who } est au centre.
ending-near = { $who } est à { fields } du centre.
ending-pieces = { $who } a { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    } sur 7.
ending-answers = Bonnes réponses : { $right } sur { $asked }.
ending-wins = { $who } en a { $count }
ending-series = 🔁 Victoires dans cette série : { $score }.
ending-best = 🎓 Le plus de bonnes réponses : { $people }
uncounted-mode = Les parties en équipes ne sont pas classées.
uncounted-guest = Une partie avec un invité ne compte ni pour le classement ni pour les statistiques.
uncounted-unfinished = Cette partie ne compte ni au classement ni dans les statistiques : elle n’a pas été jouée jusqu’au bout.
uncounted-no-opponent = Cette partie n’est pas classée : il faut deux personnes qui jouent chacune cinq tours.
uncounted-late = Elle ne compte pas pour { $people } : la place a été prise dans la seconde moitié de la partie.
uncounted-few-turns = Elle ne compte pas pour { $people } : il faut jouer cinq tours soi-même.
uncounted-quit = Pour { $people }, elle compte comme une dernière place, pour abandon ou tours manqués.
ending-walkover = Elle compte comme une victoire pour { $people }, car d’autres sont partis.
proof-agrees = ✅ J’ai rejoué la partie ({ $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }). Chaque lancer et chaque carte correspond à ce qui a été scellé au départ.
proof-disagrees = ⚠️ J’ai rejoué la partie, et son relevé ne correspond **pas** aux dés et aux cartes scellés. Préviens la personne qui gère ce bot.
proof =
    -# Pour le vérifier, compare ce SHA-256 à celui publié avant le premier lancer : `{ $commitment }`
    -# Les dés et les cartes viennent de cette clé : `{ $seed }`
    -# Le fichier est le relevé de la partie, que vérifie le programme `dni verify`.
replay = 🎞️ La partie { $game } en images : { $seats }
button-rematch = Revanche
button-replay = Revoir
button-record = Vérifier les dés
