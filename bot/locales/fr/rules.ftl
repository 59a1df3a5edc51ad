## The rules, as /dni rules gives them

rules-goal =
    ## Dni Tygodnia (Jours de la semaine)
    Réunis les sept pièces du puzzle, une par jour, et atteins **{ $centre }**, au centre, avant les autres.
rules-die = { $mode ->
        [rivals] 1. **Je lance le dé pour toi.** Ton pion avance d’autant de jours.
       *[other] 1. **Lance le dé.** Ton pion avance d’autant de jours.
    }
rules-teams-die = 1. **À chaque manche, je lance le dé pour chaque équipe.** Le pion de ton équipe avance d’autant de jours.
rules-card-classic = 2. **Une carte LOS (chance)** le déplace encore : « { $card } » mène de mercredi à jeudi. Les cartes du passé le font reculer.
rules-card-quiz = 2. **Déchiffre la carte LOS (chance)** en comptant à partir du jour où tu te trouves. On est { $today } et la carte dit « { $card } » ? Appuie sur **{ $day }**. Le pion bouge dans tous les cas, mais seule une bonne réponse rapporte la pièce.
rules-card-riddles = 2. **Résous l’énigme de la carte LOS (chance)** en comptant à partir du jour où tu te trouves. On est { $today } et la carte dit « { $card } » ? Appuie sur **{ $day }**. Le pion bouge dans tous les cas, mais seule une bonne réponse rapporte la pièce.
rules-card-party = 2. **Tout le monde déchiffre la carte LOS (chance)** en comptant à partir du jour où se trouve son équipe. On est { $today } et la carte dit « { $card } » ? Appuie sur **{ $day }**. Le pion bouge dans tous les cas, mais ton équipe ne gagne la pièce que si au moins la moitié de ses réponses sont justes.
rules-card-tactics = 2. **Choisis l’une des deux cartes LOS (chance).** Elle déplace encore ton pion : « { $card } » mène de mercredi à jeudi.
rules-card-rivals = 2. **Joue l’une des trois cartes LOS (chance).** Elle déplace encore ton pion : « { $card } » mène de mercredi à jeudi.
rules-topic = 2. **Réponds à une question sur le thème** avec l’un des quatre boutons. La carte LOS (chance) déplace ton pion dans tous les cas, mais seule une bonne réponse rapporte la pièce.
rules-teams-topic = 2. **Tout le monde répond à la même question sur le thème,** et la carte LOS (chance) déplace les pions. Ton équipe ne gagne la pièce que si au moins la moitié de ses réponses sont justes.
rules-piece = 3. **Prends la pièce** du jour où tu t’arrêtes, si tu ne l’as pas déjà.
rules-piece-quick = { $mode ->
        [rivals] 3. **Prends la pièce** du jour où tu t’arrêtes. Si un rival se trouve sur ce jour, dans n’importe quelle semaine, tu lui prends aussi le prochain jour qu’il a et qui te manque. S’ils sont plusieurs, tu le prends à celui qui a le plus de pièces ou, à égalité, au premier à jouer. Si tu ne gagnes aucune pièce, tu reçois un jeton 🪙. Deux jetons te donnent la prochaine pièce qui te manque.
       *[other] 3. **Prends la pièce** du jour où tu t’arrêtes. Si tu l’as déjà, tu reçois un jeton 🪙 à la place. Deux jetons te donnent la prochaine pièce qui te manque.
    }
rules-home = { $pace ->
        [quick] 4. **La dernière pièce** t’emmène tout droit à ton chat. De là, tu ne tires plus de cartes : lance le dé et suis les cases blanches jusqu’au centre.
       *[book] 4. **Une fois le puzzle complet**, tu ne tires plus de cartes : lance le dé, va jusqu’à ton chat, puis suis les cases blanches jusqu’au centre.
    }
rules-home-reach = { rules-home } Pas besoin d’un lancer exact.
rules-home-exact = { rules-home } Il faut un lancer exact ; un lancer trop grand est perdu.
rules-commands = -# `/dni board` affiche de nouveau la table, `/dni pause` fait une pause et `/dni leave` libère ta place. `/dni practice` t’apprend les mots.
rules-teams-home = { $pace ->
        [quick] 4. **La dernière pièce** emmène le pion tout droit à son chat. De là, il avance selon le dé à chaque bonne réponse de l’équipe, par les cases blanches jusqu’au centre.
       *[book] 4. **Une fois le puzzle complet**, le pion avance selon le dé à chaque bonne réponse de l’équipe : d’abord jusqu’à son chat, puis par les cases blanches jusqu’au centre.
    }
rules-teams-home-reach = { rules-teams-home } Pas besoin d’un lancer exact.
rules-teams-home-exact = { rules-teams-home } Il faut un lancer exact pour y entrer.
rules-teams-sunday = Près du chat et sur les cases blanches, compte à partir de dimanche.
