## News

news-left-for-good = 🚪 { $who } quitte la partie.
news-kicked-for-good = 🚪 { $by } exclut { $who } de la partie.
news-barred = 🚪 { $by } interdit à { $who } de revenir dans cette partie.
news-timed-out = ⏰ Le temps est écoulé, alors je joue ce tour.
news-stood-in = 🤖 Un remplaçant joue ce tour.
news-went-away = 💤 { $who } a manqué trois tours de suite : un remplaçant prend le relais. `/roll` permet de reprendre sa place.
news-came-back = 🙋 { $who } est de retour.
news-left = 🚪 { $who } quitte la partie. Un remplaçant continue, et `/dni join` permet de prendre la place.
news-kicked = 🚪 { $by } exclut { $who } de la partie. Un remplaçant continue, et `/dni join` permet de prendre la place.
news-took-over = 🙋 { $who } prend la place libre.
news-paused = ⏸️ { $who } met la partie en pause.
news-all-away = ⏸️ Il n’y a plus personne, alors je mets la partie en pause.
news-finished = 🏁 { $by } termine la partie.
news-time-up = 🏁 Le temps est écoulé : la partie s’arrête ici.
news-abandoned = 🛑 Personne n’a joué depuis deux semaines : la partie est terminée. `/dni start` en ouvre une autre.
news-thread-locked = ⏸️ Le fil a été verrouillé, alors je mets la partie en pause.
news-resumed = ▶️ { $who } relance la partie après la pause.
news-carried-on = ▶️ { $who } relance la partie.
news-reset = 🛑 { $by } annule cette partie. `/dni start` en ouvre une autre.
news-replaced = 🛑 { $by } ferme cette partie et en ouvre une autre.
news-deserted = 🛑 La dernière personne a quitté la table : la partie est terminée. `/dni start` en ouvre une autre.
news-channel-gone = 🛑 Le salon de cette partie n’existe plus.
fold-earlier = Cette partie continue plus bas.
