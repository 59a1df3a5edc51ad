command-practice = Die Wochentage privat üben: zehn Fragen, der Lernstand bleibt
command-option-cards = Die Sprache, die du lernst
command-option-language = Die Sprache der Erklärungen, falls nicht die von Discord

## A session

practice-place = { $language } · Frage { $number } von { $questions }
practice-place-test = { $language } · Test · Frage { $number } von { $questions }
practice-new = ✨ **Neu** · { $unit }
practice-likewise = Ebenso: { $phrases }
practice-stress = Lies die Umschrift, wie sie dasteht, und betone die GROSSBUCHSTABEN. In Klammern steht die Lautschrift (IPA).
practice-choose-meaning = Was bedeutet das?
practice-choose-phrase = Wie sagt man das?
practice-choose-day = Welcher Tag ist das?
practice-type-phrase = Wie sagt man das? Tipp es ein.
practice-type-day = Welcher Tag ist das? Tipp ihn ein.
practice-hint = Übersetzung: { $hint }
practice-right = ✅ Richtig! { $recap }

## A correction

practice-nearly = 🟨 **Fast!** Du hast „{ $said }“ getippt. So schreibt man es:
practice-wrong = ❌ Nicht „{ $said }“. Richtig ist:
practice-passed-over = ❌ Richtig ist:

## The end

practice-score = ## { $language }: { $score }/{ $questions }
practice-mistakes = **Noch einmal ansehen**
practice-no-mistakes = 🎉 Keine Fehler!
practice-test-passed = 🏆 Test bestanden: **{ $unit }**
practice-test-failed =
    Noch nicht bestanden: **{ $unit }**
    Zum Bestehen brauchst du { $needed } richtige Antworten. Was du wusstest, zählt, und den Rest lernst du beim Üben.
practice-unit-opens = 🔓 Neue Lektion freigeschaltet: **{ $unit }**
practice-course-done = 🎓 Du hast den ganzen Kurs geschafft. Übe weiter, damit du nichts vergisst.
practice-known = 🟩 Gelernt: **{ $known }** von { $total } · 🟨 in Arbeit: **{ $learning }**
practice-due = ⏰ Zu wiederholen: **{ $due }**
practice-next-due = ⏰ Nichts ist fällig. Nächste Wiederholung: { $when }
practice-gone = Diese Übung ist geschlossen. Du kannst zehn neue Fragen starten.
practice-no-course = Für diese Sprache ({ $language }) hat der Bot keinen Kurs. `/dni practice` zeigt unter `karten`, welche es gibt.

button-got-it = Verstanden
button-next = Weiter
button-type = Antwort eintippen
button-dont-know = Weiß ich nicht
button-know-unit = Lektion per Test überspringen
button-test = Test: { $unit }
button-again = Noch zehn
button-practise = Üben
modal-answer = Deine Antwort
    .placeholder = In Worten. Groß- und Kleinschreibung ist egal.

## The picture beside a day on the board

alt-emblem-0 = Das Spielfeld „{ $day }“ mit einem schlafenden Mond
alt-emblem-1 = Das Spielfeld „{ $day }“ mit einem Wollknäuel
alt-emblem-2 = Das Spielfeld „{ $day }“ mit einer Maus
alt-emblem-3 = Das Spielfeld „{ $day }“ mit einem Vogel
alt-emblem-4 = Das Spielfeld „{ $day }“ mit einem Fisch
alt-emblem-5 = Das Spielfeld „{ $day }“ mit einem Eis
alt-emblem-6 = Das Spielfeld „{ $day }“ mit der Sonne
