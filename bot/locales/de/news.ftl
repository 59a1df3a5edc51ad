## News

news-left-for-good = 🚪 { $who } verlässt das Spiel.
news-kicked-for-good = 🚪 { $who } wird von { $by } aus dem Spiel entfernt.
news-barred = 🚪 { $who } wird von { $by } für dieses Spiel gesperrt.
news-timed-out = ⏰ Die Zeit ist um, also spiele ich diesen Zug.
news-stood-in = 🤖 Diesen Zug spielt eine Vertretung.
news-went-away = 💤 { $who } hat drei Züge in Folge verpasst, also übernimmt eine Vertretung. Mit `/roll` geht es zurück ins Spiel.
news-came-back = 🙋 { $who } ist zurück.
news-left = 🚪 { $who } verlässt das Spiel. Eine Vertretung spielt weiter; mit `/dni join` lässt sich der Platz übernehmen.
news-kicked = 🚪 { $who } wird von { $by } aus dem Spiel entfernt. Eine Vertretung spielt weiter; mit `/dni join` lässt sich der Platz übernehmen.
news-took-over = 🙋 { $who } übernimmt den freien Platz.
news-paused = ⏸️ { $who } pausiert das Spiel.
news-all-away = ⏸️ Alle sind weg, also habe ich das Spiel pausiert.
news-finished = 🏁 { $by } beendet das Spiel.
news-time-up = 🏁 Die Zeit ist um, das Spiel endet hier.
news-abandoned = 🛑 Seit zwei Wochen hat niemand gespielt, also ist dieses Spiel vorbei. `/dni start` eröffnet ein neues.
news-thread-locked = ⏸️ Der Thread wurde gesperrt, also habe ich das Spiel pausiert.
news-resumed = ▶️ { $who } setzt das Spiel nach der Pause fort.
news-carried-on = ▶️ { $who } setzt das Spiel fort.
news-reset = 🛑 { $by } hat dieses Spiel abgebrochen. `/dni start` eröffnet ein neues.
news-replaced = 🛑 { $by } schließt dieses Spiel und eröffnet ein neues.
news-deserted = 🛑 Die letzte Person ist gegangen, also ist dieses Spiel vorbei. `/dni start` eröffnet ein neues.
news-channel-gone = 🛑 Den Kanal dieses Spiels gibt es nicht mehr.
fold-earlier = Weiter unten steht eine neuere Nachricht zu diesem Spiel.
