sorry-bug = Désolé, une erreur s’est produite de mon côté. La partie n’a pas changé. Réessaie ; si cela se répète, un modérateur peut utiliser `/dni reset`.
sorry-storage = Désolé, la base de données est occupée, introuvable, pleine ou en lecture seule. La partie n’a pas changé. Réessaie dans un instant ; en cas d’échec, préviens la personne qui héberge le bot.
sorry-unreadable = Désolé, je n’arrive pas à lire cette partie. `/dni start` la remplace par une nouvelle, et un modérateur peut utiliser `/dni reset`.
sorry-waiting = Désolé, j’attends encore Discord ou la base de données pour un coup précédent : cette action est donc restée sans effet. Cette attente ne coûte de temps à personne. Réessaie dans un instant.
sorry-command = Je ne reconnais pas cette commande ou ses options. Actualise Discord et réessaie.

note-permissions = ⚠️ Il me manque des permissions dans ce salon : **{ $permissions }**. Les commandes et les boutons fonctionnent, mais je ne peux pas afficher en entier les tours des ordinateurs ni ceux joués quand le temps est écoulé. Demande à un modérateur de me les accorder.
note-no-bot = ⚠️ Seules mes commandes ont été ajoutées ici : je ne suis pas sur ce serveur. Vous pouvez jouer, mais une fois le temps écoulé, la partie attend que quelqu’un appuie sur un bouton. Une personne qui peut gérer le serveur peut m’ajouter avec ce lien : { $link }
note-was-blocked = ⚠️ Discord ne me laissait pas écrire ici, alors le chrono s’est arrêté. Il est reparti. Si cela se répète, vérifie que j’ai ici les permissions Voir le salon, Envoyer des messages, Intégrer des liens et Joindre des fichiers.
note-refused = ⚠️ Discord ne me laisse pas écrire ici de moi-même. Les commandes et les boutons fonctionnent, mais quand le temps est écoulé, la partie attend que quelqu’un s’en serve. Vérifie que j’ai ici les permissions Voir le salon, Envoyer des messages, Intégrer des liens et Joindre des fichiers.
note-private-thread = ⚠️ Dans ce fil, je peux seulement répondre : quand le temps est écoulé, la partie attend. Mentionne-moi ici ({ $bot }) pour m’y ajouter.
note-timed-out = ⚠️ Un modérateur m’a exclu temporairement ; cela prend fin <t:{ $when }:R>. Les commandes et les boutons fonctionnent, et le chrono repartira à ce moment-là.
note-not-shown = Tout est enregistré, mais Discord n’a pas confirmé mon message. S’il manque, je le publierai dès que possible ; tu peux aussi utiliser `/dni board`.
note-not-shown-bug = Tout est enregistré, mais une erreur de mon côté m’empêche de l’afficher. Je continue d’essayer ; un modérateur peut aussi utiliser `/dni reset`.
note-not-shown-automod = Tout est enregistré, mais AutoMod bloque mon message sur ce serveur, même sans aucun nom. Je continue d’essayer ; un modérateur peut m’exempter de la règle.
note-not-shown-refused = Tout est enregistré, mais je n’ai pas le droit d’écrire dans le salon de la partie. Je l’afficherai quand j’en aurai le droit, ou quand quelqu’un y utilisera `/dni board`.
note-not-shown-locked = Tout est enregistré, mais le fil est verrouillé. J’afficherai la partie quand un modérateur l’aura déverrouillé.
note-no-upload = Discord n’a pas accepté la pièce jointe. Réessaie dans un instant.

confirm-forget = Effacer toutes tes données ? Tes statistiques et ta cote disparaissent de tous les serveurs, tout comme ta progression à l’entraînement. Tu quittes tes parties en cours.
    .yes = Effacer mes données
forgotten = C’est fait : tes données sont effacées. Des traces peuvent rester un jour au plus dans les fichiers de ma base de données. Les messages déjà envoyés restent sur Discord, et les anciennes sauvegardes gardent tes données jusqu’à leur suppression. Si l’une d’elles est restaurée, j’efface de nouveau tes données.
not-forgotten = Désolé, la base de données est occupée, pleine ou en lecture seule : rien n’a été effacé, et tu es toujours dans tes parties. Réessaie dans un instant.

permission-read_messages = Voir le salon
permission-send_messages = Envoyer des messages
permission-send_messages_in_threads = Envoyer des messages dans les fils
permission-embed_links = Intégrer des liens
permission-attach_files = Joindre des fichiers
permission-connect = Se connecter
permission-create_public_threads = Créer des fils publics

thread-name = Table { $number } · Dni Tygodnia
note-in-thread = Ta partie est ouverte dans { $thread }.
note-no-thread = Discord n’a pas créé de fil, la partie est donc dans ce salon.
note-no-thread-here = On ne peut pas créer de fil dans un fil, une publication de forum ou un salon vocal, la partie est donc ici même.
note-no-thread-full = Ce serveur a trop de fils actifs, la partie est donc dans ce salon.
note-no-thread-permissions = La partie est dans ce salon, car il me manque des permissions pour créer un fil : **{ $permissions }**.
