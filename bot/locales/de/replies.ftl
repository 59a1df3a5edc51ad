## Refusals: the cause, then what to do

refused-no-game = In diesem Kanal läuft kein Spiel. Eröffne eines mit `/dni start`.
refused-games-in-threads = Hier wird in Threads gespielt: { $threads }. Nutze den Befehl in einem davon.
refused-lobby-open = In diesem Kanal ist schon eine Lobby offen. Nimm mit `/dni join` Platz, oder starte dein Spiel in einem Thread.
refused-game-running = In diesem Kanal läuft schon ein Spiel. Sieh es dir mit `/dni board` an, oder starte deines in einem anderen Kanal oder Thread. Spielt niemand mehr, können Mods es mit `/dni reset` abbrechen.
refused-not-begun = Das Spiel hat noch nicht begonnen. Die Spielleitung startet es mit `/dni begin`.
refused-already-begun = Das Spiel hat schon begonnen, dafür ist es zu spät. `/dni board` zeigt den Tisch; mit `/dni join` und `/dni leave` kannst du weiterhin ein- und aussteigen.
refused-not-seated = Du sitzt nicht an diesem Tisch. Ist ein Platz frei, bekommst du ihn mit `/dni join`.
refused-already-seated = Du sitzt schon an diesem Tisch. Deine Farbe ist { $colour }; `/dni board` zeigt den Tisch.
refused-table-full = Der Tisch ist voll: Alle vier Plätze sind besetzt. Warte auf das nächste Spiel, oder starte deines in einem anderen Kanal.
refused-colour-taken = Die Farbe { $colour } ist vergeben. Wähle eine andere, oder nutze `/dni join` ohne Farbe.
refused-no-free-seat = Das Spiel hat begonnen, und kein Platz ist frei. Warte auf das nächste, oder starte deines in einem anderen Kanal.
refused-seats-held = Dieser Platz ist für jemanden aus dem letzten Spiel reserviert. Bleibt er leer, wird er <t:{ $when }:R> frei.
refused-not-your-rematch = Alle Plätze dieser Revanche gehören denen, die mitgespielt haben. Mit `/dni start` eröffnest du ein eigenes Spiel.
refused-joined-once = In ein laufendes Spiel kannst du nur einmal einsteigen. Mach beim nächsten mit.
refused-pausing-again = Du hattest gerade eine Pause. Die nächste gibt es nach diesem Zug und einer Minute Spielzeit.
refused-not-in-team = Du bist noch in keinem Team. Drück **Mitspielen** oder nutze `/dni join`, und antworte dann.
refused-already-in-team = Du bist schon in einem Team. Seine Farbe ist { $colour }.
refused-no-such-team = In der Farbe { $colour } gibt es hier kein Team, dem du beitreten kannst. `/dni join` ohne Farbe findet eines für dich.
refused-party-full = Dieses Spiel ist voll: Es hat { $most } Plätze. Starte ein zweites in einem anderen Kanal oder Thread.
refused-too-few-teams = Das Spiel braucht mindestens zwei Teams. Warte auf mehr Leute, oder hol mit `/dni computer` einen Computer dazu.
refused-too-many-for-mode = Dieser Modus hat vier Plätze, und es sind schon mehr als vier dabei.
refused-no-rolling = In diesem Modus würfle ich für alle Teams. Antworte mit den Buttons unter dem Brett; `/dni board` zeigt es noch einmal.
refused-round-over = Diese Runde ist vorbei, die Antwort zählt also nicht. Antworte in der neuesten Nachricht.
refused-paused = Das Spiel ist pausiert. Drück **Fortsetzen** oder nutze `/dni resume`, und antworte dann.
refused-not-in-charge = Das können nur die Spielleitung und Mods.
refused-cannot-finish = Du kannst dieses Spiel nicht beenden. Das dürfen nur Mods oder eine Spielleitung, die nicht mitspielt oder ein Spiel in Teams leitet. Mit `/dni leave` steigst du aus.
refused-not-your-report = Den Bericht sieht nur, wer das Spiel geleitet hat.
refused-no-host = Dieses Spiel hat keine Spielleitung mehr. Alle, die mitspielen, können **Starten** drücken.
refused-hosts-pause = Das Spiel ist pausiert. Nur die Spielleitung und Mods können es fortsetzen.
refused-kicking-oneself = Du leitest dieses Spiel und kannst dich nicht selbst entfernen. Mit `/dni leave` verlässt du es.
refused-teams-in-use = Alle kennen schon ihr Team, und es gibt { $count } Teams. Sollen es weniger sein, bitte die Mitglieder eines Teams, eine andere Farbe zu wählen.
refused-just-changed = Dieser Button ist gerade erst erschienen, deshalb ist nichts passiert. Wenn es Absicht war, drück ihn noch einmal.
refused-rivals-need-time = Du spielst selbst mit, und ein anderes Team antwortet noch. Du kannst die Runde <t:{ $when }:R> schließen.
refused-clock-too-long = Dieser Server verlangt ein Zeitlimit von höchstens { $most } s pro Zug. Gib eine Zahl von 15 bis { $most } an, oder lass die Option weg.
refused-too-many-games = Du leitest schon so viele Spiele, wie dieser Server einem Mitglied erlaubt: { $most }. Beende oder verlasse erst eines.
refused-host-has-too-many = Die Revanche würde wieder <@{ $host }> leiten, aber mehr Spiele erlaubt dieser Server einem Mitglied nicht. Mit `/dni start` eröffnest du ein eigenes.
refused-not-ranked = Es gibt keine Wertung zu löschen.
refused-managers-only = Dafür brauchst du die Berechtigung „Server verwalten“.
refused-seat-not-free = Die Farbe { $colour } ist nicht frei. Mit `/dni join` ohne Farbe bekommst du einen freien Platz.
refused-kicked = Du wurdest aus diesem Spiel entfernt und kannst nicht wieder einsteigen. Mach beim nächsten mit.
refused-too-few-players = Das Spiel braucht mindestens zwei am Tisch. Warte auf jemanden, oder hol mit `/dni computer` einen Computer dazu.
refused-not-host = Das kann nur die Spielleitung, <@{ $host }>. Bitte sie darum.
refused-not-host-yet = Die Spielleitung, <@{ $host }>, startet das Spiel. Wenn nichts passiert, können es <t:{ $when }:R> alle am Tisch starten.
refused-no-computer = Dieser Computer oder Gast sitzt nicht mehr am Tisch.
refused-no-guests = Im Modus Party gibt es keine Gäste, weil alle am eigenen Handy antworten. Entferne die Gäste oder wähle einen anderen Modus.
refused-newer-game = In diesem Kanal ist schon ein neueres Spiel zu Ende gegangen. Drück dort auf **Revanche**.
refused-not-your-turn = Du bist nicht dran: <@{ $user }> spielt gerade. Warte auf deinen Zug.
refused-computers-turn = Du bist nicht dran: Der Computer spielt gerade. Warte kurz.
refused-answer-first =
    Du hast gewürfelt, und die Frage ist offen. Antworte mit einem der Buttons unter dem Brett: { $link }
    Du siehst sie nicht? Nutze `/dni board`.
refused-pick-first =
    Du hast gewürfelt, und die Karten warten. Wähle eine mit den Buttons unter dem Brett: { $link }
    Du siehst sie nicht? Nutze `/dni board`.
refused-play-first = In diesem Modus würfle ich für dich, und du spielst nur eine Karte. Wähle sie unter dem Brett: { $link }
refused-only-quick = „Rivalen“ wird immer im schnellen Tempo gespielt. Lass die Option `tempo` weg oder wähle einen anderen Modus.
refused-no-topics-in-mode = Themen gibt es nur in den Modi Quiz und Party. Wähle einen davon oder lass die Option `thema` weg.
refused-no-such-topic = Dieses Thema gibt es im Kurs nicht, und eine solche Wortliste gibt es hier auch nicht.
refused-already-paused = Das Spiel ist schon pausiert. `/dni resume` setzt es fort.
refused-not-paused = Das Spiel ist nicht pausiert.
refused-target-not-seated = <@{ $user }> sitzt nicht an diesem Tisch. `/dni board` zeigt, wer mitspielt.
refused-not-moderator = Das können nur Mods, also alle mit „Nachrichten verwalten“, „Server verwalten“ oder der Mod-Rolle des Spiels. Bitte jemanden von ihnen darum.
refused-cannot-kick = Jemanden entfernen können nur Mods und, vor Spielbeginn, die Spielleitung. Bitte jemanden von ihnen darum.
refused-not-manager = Für die Einstellungen brauchst du die Berechtigung „Server verwalten“. Für ein einzelnes Spiel gibt es die Optionen von `/dni start`.
refused-old-move = Dieser Button gehört zu einem Zug, der schon gespielt ist. Nutze die neueste Nachricht oder `/dni board`.
refused-old-game = Dieser Button gehört zu einem Spiel, das vorbei ist. `/dni board` zeigt das aktuelle, und `/dni start` eröffnet ein neues.
refused-unknown-button = Diesen Button kenne ich nicht. `/dni board` zeigt die aktuellen.
refused-bad-clock = { $seconds } s pro Zug sind nicht möglich. Gib 15 bis 604800 Sekunden (7 Tage) an, oder 0 für kein Limit.
refused-everyone-role = Damit könnten alle die Spiele anderer abbrechen. Wähle eine Rolle, die nur Mods haben.
refused-no-finished-game = In diesem Kanal gibt es noch kein beendetes Spiel. Spiel eines: `/dni start`.
refused-replay-too-large = Die Wiederholung ist größer, als dieser Server für Dateien erlaubt. Alle Züge stehen im Protokoll: Drück **Würfe prüfen** unter der letzten Nachricht des Spiels.
refused-too-often = Zu oft: Das Limit ist { $times } pro Minute. Versuch es in { $seconds } s noch einmal.
refused-busy = Ich habe gerade zu viel zu tun. Versuch es gleich noch einmal.
refused-restarting = Ich starte gerade neu. Das Spiel ist gespeichert; versuch es gleich noch einmal.

## Confirmations

confirm-reset = Das Spiel in diesem Kanal abbrechen? Sein Protokoll bleibt erhalten.
    .yes = Ja, Spiel abbrechen
confirm-close = Die Lobby in diesem Kanal schließen?
    .yes = Lobby schließen
confirm-begin = Wir warten noch auf { $people }. Trotzdem starten?
    .yes = Jetzt starten
confirm-finish = Das Spiel jetzt mit dem aktuellen Stand beenden? Eine offene Frage verfällt.
    .yes = Spiel beenden
confirm-hand-over = Du leitest dieses Spiel. Wenn du gehst, übernimmt jemand am Tisch, und ein leerer Tisch wird geschlossen. Willst du gehen?
    .yes = Spiel verlassen
confirm-leave-teams = Du leitest dieses Spiel. Wenn du gehst, läuft es weiter, solange jemand spielt, und der Bericht bleibt deiner. Willst du gehen?
    .yes = Spiel verlassen
confirm-reset-there = Das Spiel in <#{ $channel }> abbrechen?
    .yes = Ja, Spiel abbrechen
confirm-reset-hosted = Alle Spiele abbrechen, die <@{ $user }> auf diesem Server leitet?
    .yes = Ja, Spiele abbrechen
confirm-unrank = Die Wertung von <@{ $user }> löschen? Die Person verschwindet bis zu ihrem nächsten gewerteten Spiel aus der Rangliste.
    .yes = Wertung löschen
confirm-unrank-all = Die ganze Rangliste dieses Servers löschen? Jede Wertung beginnt von vorn.
    .yes = Rangliste löschen
confirm-replace = In diesem Kanal gibt es schon ein Spiel, das noch nicht zu Ende ist. Soll ich es schließen und ein neues eröffnen? Wenn du dort mitspielst, gilt das als Aufgeben.
    .yes = Neues Spiel eröffnen
cancelled = In Ordnung, es bleibt alles, wie es ist.

## Statistics

games-and-wins = { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    }, { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
top-title = ### 🏆 Die Rangliste dieses Servers
top-row = { $place }. { $who } · **{ $rating }** · { games-and-wins }
top-method = -# Ein Spiel wird gewertet, wenn zwei Personen in der ersten Hälfte einsteigen und je fünf Züge spielen. Wer danach geht oder das Spiel dem Bot überlässt, landet auf dem letzten Platz.
top-empty = Die Rangliste ist noch leer. Ein Spiel wird gewertet, wenn zwei Personen darin je fünf Züge spielen: `/dni start`.
unranked = Erledigt: <@{ $user }> hat jetzt keine Wertung mehr.
unranked-all = Erledigt: Die Rangliste ist leer.

## Settings

settings-title = ### Servereinstellungen
settings-saved = ### Servereinstellungen gespeichert
settings-no-role = keine
settings-no-limit = kein Limit
settings-summary =
    __Für jedes neue `/dni start`__ (eine Revanche behält ihre Optionen)
    - Zeit pro Zug: **{ $clock }**
    - Antwortzeit bei einer Party: **{ $round }**
    - Modus: **{ $mode }**
    - Ziel: **{ $finish }**
    - Tempo (außer klassisch): **{ $pace }**
    - Sprache des Spiels: **{ $language }**
    - Sprache der Karten: **{ $cards }**
    - Jedes Spiel in einem neuen Thread: **{ $threads }**
    __Grenzen für neue Spiele__
    - Längste Zeit pro Zug: **{ $longest }**
    - Spiele, die ein Mitglied leiten darf: **{ $games }**
    __Gilt sofort__
    - Ansicht: **{ $layout }**
    - Alte Züge löschen: **{ $tidy }**
    - Benachrichtigen, wer am Zug ist: **{ $notify }**
    - Mod-Rolle: **{ $role }**

## The server's games

games-title = ### Spiele auf diesem Server: { $count }
games-none = Auf diesem Server ist kein Spiel offen.
games-none-hosted = <@{ $user }> leitet auf diesem Server kein Spiel.
games-row = - <#{ $channel }> · { $mode } · { $people } · letzter Zug <t:{ $when }:R>
games-lobby-row = - <#{ $channel }> · Lobby · { $people } · letzte Änderung <t:{ $when }:R>
games-unreadable-row = - <#{ $channel }> · ein Spiel, das ich nicht lesen kann
games-were-reset = Abgebrochene Spiele: { $count }.
menu-reset-one = Ein Spiel abbrechen
menu-reset-hosted = Alle Spiele einer Spielleitung abbrechen
menu-hosted = Spiele: { $count }
