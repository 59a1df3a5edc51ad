command-wordlist = Eine Liste mit eigenen Wörtern zum Spielen und Üben anlegen oder ändern
option-name = name
    .about = Der Name der Liste. Ein neuer Name legt eine neue Liste an
wordlist-option-cards = Die Sprache des Bretts, wenn mit dieser Liste gespielt wird
wordlist-kind = Wortliste

modal-pairs = Ein Paar pro Zeile
    .placeholder =
        jabłko = Apfel
        duży / wielki = groß
menu-pairs-about = Zuerst das Lernwort, dann seine Bedeutung. Du kannst zwei Spalten aus einer Tabelle einfügen.
wordlist-heads-words = Wort, Wörter, Vokabel, Vokabeln, Begriff, Vorderseite, Frage, Sprache
wordlist-heads-meanings = Bedeutung, Übersetzung, Definition, Rückseite, Antwort

wordlist-not-saved = ### ⚠️ „{ $name }“ ist noch nicht gespeichert
wordlist-unclear = Diese Zeilen haben nicht genau zwei Seiten. Setze `=` zwischen Wort und Bedeutung oder lösche die Zeile.
wordlist-too-long = Jede Seite muss auf einen Button passen, und der fasst { $most } Zeichen. In diesen Zeilen ist eine zu lang.
wordlist-line = • Zeile { $number }: { $text }
wordlist-lines-too = • Außerdem { wordlist-lines }
wordlist-lines = { $count ->
        [1] Zeile { $lines }
       *[other] Zeilen { $lines }
    }
wordlist-size = Eine Liste hat { $fewest } bis { $most } Paare, diese hat { $count }.
wordlist-too-alike = Eine Frage hat { $fewest } Antworten zur Auswahl. Die Liste braucht deshalb { $fewest } Paare, die weder ein Wort noch eine Bedeutung gemeinsam haben.
wordlist-no-room = Hier ist Platz für { $most } Listen, und alle Plätze sind belegt. Lösche eine mit `/dni wordlist` und komm dann zu dieser Nachricht zurück.
button-correct-list = Formular wieder öffnen

wordlist-saved = ✅ Gespeichert. So wurde die Liste gelesen.
wordlist-title = ### 📝 { $name } · { menu-pairs }
wordlist-how-to-play = Um damit zu spielen, gib ihren Namen bei `/dni start` oder `/dni practice` als `thema` an.
wordlist-more = -# Paare, die nicht in diese Nachricht passen: { $count }
wordlist-headings = Als Überschrift weggelassen: { wordlist-lines }.
wordlist-repeats = Als Wiederholung weggelassen: { wordlist-lines }.
wordlist-same = Wird nie abgefragt, weil beide Seiten gleich sind: { wordlist-lines }.
wordlist-form-full = Das Formular fasst { $most } Zeichen und war voll. Sieh nach, ob das Ende deiner Liste dabei ist.
wordlist-progress = 📝 **{ $name }**: Du kannst **{ $known }** von { $total }. Zu wiederholen: **{ $due }**.
button-review-list = Wiederholen: { $name } ({ $due })
button-edit-list = Bearbeiten
button-delete-list = Löschen
confirm-delete-list = Die Liste **{ $name }** löschen, samt dem Fortschritt aller, die sie lernen? Laufende Spiele gehen weiter, und ihre Berichte bleiben.
    .yes = Liste löschen
wordlist-deleted = Die Liste **{ $name }** ist gelöscht.

wordlist-none = Hier gibt es noch keine Wortlisten. Um eine anzulegen, gib bei `/dni wordlist` einen Namen an.
wordlist-overview = Wähle eine Liste, um sie anzusehen, zu bearbeiten oder zu löschen. Für eine weitere gib bei `/dni wordlist` einen neuen Namen an.
menu-word-lists = Wortlisten
menu-pairs = { $count ->
        [one] { $count } Paar
       *[other] { $count } Paare
    }
