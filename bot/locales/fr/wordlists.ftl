command-wordlist = Créer ou modifier une liste de tes propres mots, pour jouer et s’entraîner
option-name = nom
    .about = Le nom de la liste. Un nouveau nom crée une nouvelle liste
wordlist-option-cards = La langue du plateau quand on joue avec cette liste
wordlist-kind = Liste de mots

modal-pairs = Une paire par ligne
    .placeholder =
        apple = pomme
        big / large = grand
menu-pairs-about = D’abord le mot à apprendre, puis son sens. Tu peux coller deux colonnes d’un tableur.
wordlist-heads-words = mot, mots, terme, expression, recto, question, vocabulaire, langue
wordlist-heads-meanings = sens, signification, traduction, définition, verso, réponse

wordlist-not-saved = ### ⚠️ « { $name } » n’est pas encore enregistrée
wordlist-unclear = Ces lignes n’ont pas exactement deux parties. Mets `=` entre le mot et son sens, ou supprime la ligne.
wordlist-too-long = Chaque partie doit tenir sur un bouton, soit { $most } caractères. Dans ces lignes, l’une est trop longue.
wordlist-line = • Ligne { $number } : { $text }
wordlist-lines-too = • Voir aussi : { wordlist-lines }
wordlist-lines = { $count ->
        [1] ligne { $lines }
       *[other] lignes { $lines }
    }
wordlist-size = Une liste compte de { $fewest } à { $most } paires, et celle-ci en a { $count }.
wordlist-too-alike = Une question propose { $fewest } réponses : il faut donc { $fewest } paires qui n’ont ni mot ni sens en commun.
wordlist-no-room = Il y a de la place ici pour { $most } listes, et tout est pris. Supprimes-en une avec `/dni wordlist`, puis reviens à ce message.
button-correct-list = Rouvrir le formulaire

wordlist-saved = ✅ C’est enregistré. Voici comment la liste a été comprise.
wordlist-title = ### 📝 { $name } · { menu-pairs }
wordlist-how-to-play = Pour y jouer, indique son nom comme `thème` dans `/dni start` ou `/dni practice`.
wordlist-more = -# Paires qui ne tiennent pas dans ce message : { $count }
wordlist-headings = En-tête laissé de côté : { wordlist-lines }.
wordlist-repeats = Doublon laissé de côté : { wordlist-lines }.
wordlist-same = Jamais demandée, car ses deux parties sont identiques : { wordlist-lines }.
wordlist-form-full = Le formulaire accepte { $most } caractères et il était plein : vérifie que la fin de ta liste est bien là.
wordlist-progress = 📝 **{ $name }** : tu en connais **{ $known }** sur { $total }. À réviser : **{ $due }**.
button-review-list = Réviser : { $name } ({ $due })
button-edit-list = Modifier
button-delete-list = Supprimer
confirm-delete-list = Supprimer la liste **{ $name }** et la progression de tous ceux qui l’apprennent ? Les parties en cours continuent, et leurs rapports restent.
    .yes = Supprimer la liste
wordlist-deleted = La liste **{ $name }** est supprimée.

wordlist-none = Il n’y a pas encore de liste de mots ici. Pour en créer une, utilise `/dni wordlist` avec un `nom`.
wordlist-overview = Choisis une liste pour la voir, la modifier ou la supprimer. Pour en créer une autre, utilise `/dni wordlist` avec un nouveau `nom`.
menu-word-lists = Listes de mots
menu-pairs = { $count ->
        [one] { $count } paire
       *[other] { $count } paires
    }
