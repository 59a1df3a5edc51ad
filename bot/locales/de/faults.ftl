sorry-bug = Entschuldige, bei mir ist etwas schiefgegangen. Das Spiel ist unverändert. Versuch es noch einmal; passiert es wieder, können Mods `/dni reset` nutzen.
sorry-storage = Entschuldige, die Datenbank ist ausgelastet, nicht auffindbar, voll oder schreibgeschützt. Das Spiel ist unverändert. Versuch es gleich noch einmal; klappt es nicht, sag der Person Bescheid, die den Bot betreibt.
sorry-unreadable = Entschuldige, ich kann dieses Spiel nicht lesen. `/dni start` ersetzt es durch ein neues, und Mods können `/dni reset` nutzen.
sorry-waiting = Entschuldige, ich warte wegen eines früheren Zuges noch auf Discord oder die Datenbank, deshalb ist nichts passiert. Niemand verliert dadurch Zeit für seinen Zug. Versuch es gleich noch einmal.
sorry-command = Diesen Befehl oder seine Optionen kenne ich nicht. Lade Discord neu und versuch es noch einmal.

note-permissions = ⚠️ Mir fehlen in diesem Kanal Berechtigungen: **{ $permissions }**. Befehle und Buttons funktionieren, aber Züge von Computern und Züge nach Zeitablauf kann ich nicht vollständig zeigen. Bitte die Mods, sie mir zu geben.
note-no-bot = ⚠️ Hier wurden nur meine Befehle hinzugefügt, ich selbst bin nicht auf diesem Server. Ihr könnt spielen, aber wenn die Zeit abläuft, wartet das Spiel, bis jemand einen Knopf drückt. Wer den Server verwalten darf, kann mich über diesen Link hinzufügen: { $link }
note-was-blocked = ⚠️ Discord hat mich hier nicht schreiben lassen, deshalb stand die Uhr still. Jetzt läuft sie wieder. Passiert das öfter, prüfe, ob ich hier „Kanal ansehen“, „Nachrichten senden“, „Links einbetten“ und „Dateien anhängen“ darf.
note-refused = ⚠️ Discord lässt mich hier nicht von selbst schreiben. Befehle und Buttons funktionieren, aber wenn die Zeit abläuft, wartet das Spiel, bis jemand sie nutzt. Prüfe, ob ich hier „Kanal ansehen“, „Nachrichten senden“, „Links einbetten“ und „Dateien anhängen“ darf.
note-private-thread = ⚠️ In diesem Thread kann ich nur antworten; wenn die Zeit abläuft, wartet das Spiel also. Erwähne mich hier ({ $bot }), um mich hinzuzufügen.
note-timed-out = ⚠️ Die Mods haben mir ein Timeout gegeben; es endet <t:{ $when }:R>. Befehle und Buttons funktionieren, aber bis dahin wartet das Spiel, wenn die Zeit abläuft.
note-not-shown = Alles ist gespeichert, aber Discord hat meine Nachricht nicht bestätigt. Falls sie fehlt, sende ich sie, sobald es geht; du kannst auch `/dni board` nutzen.
note-not-shown-bug = Alles ist gespeichert, aber wegen eines Fehlers bei mir kann ich es nicht zeigen. Ich versuche es weiter; Mods können auch `/dni reset` nutzen.
note-not-shown-automod = Alles ist gespeichert, aber AutoMod blockiert auf diesem Server meine Nachricht, sogar ohne Namen darin. Ich versuche es weiter; Mods können mich von der Regel ausnehmen.
note-not-shown-refused = Alles ist gespeichert, aber ich darf im Kanal des Spiels nicht schreiben. Ich zeige es, sobald ich darf oder jemand dort `/dni board` nutzt.
note-not-shown-locked = Alles ist gespeichert, aber der Thread ist gesperrt. Ich zeige es, sobald die Mods ihn entsperren.
note-no-upload = Discord hat den Anhang nicht angenommen. Versuch es gleich noch einmal.

confirm-forget = Alle deine Daten löschen? Deine Statistik und Wertung auf allen Servern gehen verloren, ebenso dein Lernfortschritt. Du verlässt alle deine Spiele.
    .yes = Meine Daten löschen
forgotten = Erledigt: Deine Daten sind gelöscht. Spuren davon können bis zu einem Tag in den Dateien meiner Datenbank bleiben. Schon gesendete Nachrichten bleiben auf Discord, und ältere Sicherungskopien enthalten deine Daten, bis sie gelöscht werden. Wird eine davon wiederhergestellt, lösche ich deine Daten erneut.
not-forgotten = Entschuldige, die Datenbank ist ausgelastet, voll oder schreibgeschützt. Es wurde nichts gelöscht, und du bist noch in deinen Spielen. Versuch es gleich noch einmal.

permission-read_messages = Kanal ansehen
permission-send_messages = Nachrichten senden
permission-send_messages_in_threads = Nachrichten in Threads senden
permission-embed_links = Links einbetten
permission-attach_files = Dateien anhängen
permission-connect = Verbinden
permission-create_public_threads = Öffentliche Threads erstellen

thread-name = Tisch { $number } · Dni Tygodnia
note-in-thread = Dein Spiel ist in { $thread } eröffnet.
note-no-thread = Discord hat keinen Thread erstellt, also findet das Spiel in diesem Kanal statt.
note-no-thread-here = In einem Thread, Forumsbeitrag oder Sprachchat lässt sich kein Thread erstellen, also findet das Spiel gleich hier statt.
note-no-thread-full = Dieser Server hat zu viele aktive Threads, also findet das Spiel in diesem Kanal statt.
note-no-thread-permissions = Das Spiel findet in diesem Kanal statt, weil mir für einen Thread Berechtigungen fehlen: **{ $permissions }**.
