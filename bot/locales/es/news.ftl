## News

news-left-for-good = 🚪 { $who } deja la partida.
news-kicked-for-good = 🚪 { $by } expulsa de la partida a { $who }.
news-barred = 🚪 { $by } prohíbe a { $who } volver a esta partida.
news-timed-out = ⏰ Se acabó el tiempo, así que juego yo este turno.
news-stood-in = 🤖 Un suplente juega este turno.
news-went-away = 💤 { $who } lleva tres turnos seguidos sin jugar, así que entra un suplente. Con `/roll` recupera su lugar.
news-came-back = 🙋 { $who } está de vuelta.
news-left = 🚪 { $who } deja la partida. Sigue un suplente, y con `/dni join` se puede ocupar su lugar.
news-kicked = 🚪 { $by } expulsa de la partida a { $who }. Sigue un suplente, y con `/dni join` se puede ocupar su lugar.
news-took-over = 🙋 { $who } ocupa el lugar libre.
news-paused = ⏸️ { $who } pone la partida en pausa.
news-all-away = ⏸️ No hay nadie, así que pongo la partida en pausa.
news-finished = 🏁 { $by } da por terminada la partida.
news-time-up = 🏁 Se acabó el tiempo: la partida termina aquí.
news-abandoned = 🛑 Nadie juega desde hace dos semanas, así que la partida termina. `/dni start` abre otra.
news-thread-locked = ⏸️ El hilo se bloqueó, así que pongo la partida en pausa.
news-resumed = ▶️ { $who } reanuda la partida tras la pausa.
news-carried-on = ▶️ { $who } reanuda la partida.
news-reset = 🛑 { $by } cancela esta partida. `/dni start` abre otra.
news-replaced = 🛑 { $by } cierra esta partida y abre otra.
news-deserted = 🛑 Ya no queda ninguna persona, así que la partida termina. `/dni start` abre otra.
news-channel-gone = 🛑 El canal de esta partida ya no existe.
fold-earlier = Esta partida sigue más abajo.
