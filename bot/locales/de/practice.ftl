command-practice = Die Wochentage üben: zehn Fragen, die nur du siehst
command-option-cards = Die Sprache, die du lernst
command-option-language = Die Sprache der Erklärungen, falls nicht die von Discord
option-topic = thema
    .about = Eine Lektion des Kurses oder eine eigene Wortliste

## A session

practice-learnt-from = { $language }, erklärt auf { $source }
practice-place = Frage { $number } von { $questions }
practice-test = 📝 Test: **{ $unit }** · Zum Bestehen musst du { $needed } von { $questions } Antworten fehlerfrei eintippen.
practice-new = ✨ **Neu** · { $unit }
practice-taught-again = 🔁 **Sehen wir uns das noch einmal an** · { $unit }
practice-likewise = Ebenso: { $phrases }
practice-hear = Im Wiktionary anhören
practice-stress = Lies die Umschrift, wie sie dasteht, und betone die GROSSBUCHSTABEN. In Klammern steht die Lautschrift (IPA).
practice-choose-meaning = Was bedeutet das?
practice-choose-phrase = Wie sagt man das?
practice-choose-day = Welcher Tag ist das?
practice-type-phrase = Wie sagt man das? Tipp es ein.
practice-type-day = Welcher Tag ist das? Tipp ihn ein.
practice-hint = Übersetzung: { $hint }
practice-right = ✅ Richtig! { $recap }
practice-put-aside = 💤 Zurückgestellt: { $phrase }
    -# Am Ende jeder Übung kannst du es zurückholen.
practice-any-day = { $phrase } (mit jedem Tag)
practice-day-needed = -# Andere Wendungen bauen auf den Tagen auf. In manchen kommt er dir also noch unter.
practice-brought-back = ↩️ { $phrase } kommt in deiner nächsten Übung wieder dran.
practice-other-course = 🌐 Eine Sprache kann sich nicht selbst erklären, deshalb lernst du jetzt **{ $language }**. Unter „Sprachen“ kannst du das ändern.
practice-languages =
    ### 🌐 Sprachen
    Wähle, was du lernst oder in welcher Sprache es erklärt wird. Dann beginnt eine neue Übung, und deine Wahl bleibt gespeichert.

## A correction

practice-nearly = 🟨 **Fast!** Du hast „{ $said }“ getippt. So schreibt man es:
practice-keyboard = ⌨️ Für { $letters } fügst du in den Einstellungen die Tastatur dieser Sprache hinzu. Am Handy kannst du auch den Grundbuchstaben gedrückt halten.
practice-wrong = ❌ Nicht „{ $said }“. Richtig ist:
practice-passed-over = ❌ Richtig ist:

## The end

practice-score = ## { $language }: { $score }/{ $questions }
practice-mistakes = **Noch einmal ansehen**
practice-spelling = **Achte auf die Schreibweise**
practice-rests = 💤 { $recap } will noch nicht sitzen und macht Pause. Es kommt { $when } wieder.
practice-no-mistakes = 🎉 Keine Fehler!
practice-all-aside = 💤 Hier hast du alles zurückgestellt. Mit dem Menü unten holst du ein Wort zurück.
practice-test-passed = 🏆 Test bestanden: **{ $unit }**
practice-test-failed =
    Test nicht bestanden: **{ $unit }**
    Du musst { $needed } von { $questions } Fragen richtig beantworten. Was du wusstest, zählt, und den Rest lernst du beim Üben.
practice-test-left = Test abgebrochen: **{ $unit }**. Deine richtigen Antworten zählen.
practice-unit-opens = 🔓 Neue Lektion freigeschaltet: **{ $unit }**
practice-extra-opens = 🧩 Eine Zugabe, wenn du gern knobelst: **{ $unit }**
practice-course-done = 🎓 Du hast den ganzen Kurs geschafft. Übe weiter, damit du nichts vergisst.
practice-known = 🟩 Gelernt: **{ $known }** von { $total } · 🟨 in Arbeit: **{ $learning }**
practice-known-means = Ein Wort gilt als gelernt, sobald du es richtig eingetippt hast. Bei Fragen und Rätseln zählt die eingetippte Antwort.
practice-due = ⏰ Zu wiederholen: **{ $due }**
practice-next-due = ⏰ Nichts ist fällig. Nächste Wiederholung: { $when }
practice-topic-known = 📚 { $unit } · du kannst **{ $known }** von { $total }
practice-shared = 📚 { $who } schafft beim Üben **{ $score }/{ $questions }** · { $what }
practice-shared-test = 📝 { $who } schafft im Test **{ $score }/{ $questions }** · { $what }
practice-shared-left = 📝 { $who } hat einen Test abgebrochen · { $what }
practice-gone = Diese Übung ist geschlossen. Du kannst zehn neue Fragen starten.
refused-no-course = Für diese Sprache ({ $language }) hat der Bot keinen Kurs. `/dni practice` zeigt unter `karten`, welche es gibt.

button-got-it = Verstanden
button-next = Weiter
button-type = Antwort eintippen
button-dont-know = Weiß ich nicht
button-know-unit = Lektion per Test überspringen
button-test = Test: { $unit }
button-again = Noch zehn
button-practise = Üben
button-aside = Zurückstellen
button-leave-test = Test abbrechen
button-whole-course = Ganzer Kurs
button-homework = Hausaufgabe
button-share = Teilen
button-languages = Sprachen
button-keep-languages = So lassen
menu-practice-learn = Ich lerne { $language }
menu-practice-from = Erklärungen auf { $language }
menu-bring-back = 💤 Zurückgestellt: { $count }. Etwas zurückholen …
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
