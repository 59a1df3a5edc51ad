command-words = Die Wörter zeigen, mit Aussprache und Datei für Anki
words-intro =
    ### { $language }: { $part }
    -# GROSSBUCHSTABEN zeigen die Betonung. Hier lernst du die Wörter mit `/dni practice`
words-files = -# Öffne für Anki die Datei mit der Endung **.apkg**: Sie fragt in beide Richtungen ab und ändert nichts an deinen Notizen. Die Textdatei ist für andere Programme.
menu-words = Mehr Wörter
menu-words-board = Die Tage und die Karten
alt-anki-package = Alle Wörter als Stapel für Anki
alt-anki-text = Alle Wörter als Textdatei für Lernprogramme
anki-basic = Einfach

words-as-in = Wie in: { $example }

why-other-phrase = ↔️ **{ $phrase }** heißt „{ $meaning }“.
why-wrong-way = ↔️ **{ $phrase }** heißt „{ $meaning }“. Das ist in die falsche Richtung gezählt.
why-too-early = ↔️ **{ $phrase }** heißt „{ $meaning }“. Das ist { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } zu früh.
why-too-late = ↔️ **{ $phrase }** heißt „{ $meaning }“. Das ist { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } zu spät.
why-other-word = ↔️ „{ $said }“ ist kein Tippfehler: So geschrieben ist es ein anderes Wort oder eine andere Form.
why-foreign = ↔️ „{ $said }“ ist ein Wort aus einer anderen Sprache.
why-ending = ↔️ „{ $said }“ hat die falsche Endung.
why-as-near = ↔️ „{ $said }“ ist einer anderen Antwort genauso ähnlich und zählt deshalb nicht als Tippfehler.
why-digits = ✍️ Schreib die Zahl als Wort.
