## The rules, as /dni rules gives them

rules-goal =
    ## Dni Tygodnia (Die Wochentage)
    Sammle sieben Puzzleteile, eines für jeden Tag, und erreiche vor allen anderen das Feld **{ $centre }** in der Mitte.
rules-die = { $mode ->
        [rivals] 1. **Ich würfle für dich.** Deine Figur zieht so viele Tage weiter.
       *[other] 1. **Würfle.** Deine Figur zieht so viele Tage weiter.
    }
rules-teams-die = 1. **In jeder Runde würfle ich für jedes Team.** Eure Figur zieht so viele Tage weiter.
rules-card-classic = 2. **Eine LOS-Karte (Ereigniskarte)** bewegt sie noch einmal: „{ $card }“ führt von Mittwoch auf Donnerstag. Karten über die Vergangenheit schicken sie zurück.
rules-card-quiz = 2. **Finde den Tag der LOS-Karte (Ereigniskarte).** Zähle von dem Tag aus, auf dem du stehst. Heute ist { $today }, und auf der Karte steht „{ $card }“? Drück **{ $day }**. Die Figur zieht so oder so, aber nur die richtige Antwort bringt das Teil.
rules-card-riddles = 2. **Löse das Rätsel der LOS-Karte (Ereigniskarte).** Zähle von dem Tag aus, auf dem du stehst. Heute ist { $today }, und auf der Karte steht „{ $card }“? Drück **{ $day }**. Die Figur zieht so oder so, aber nur die richtige Antwort bringt das Teil.
rules-card-party = 2. **Alle lösen die LOS-Karte (Ereigniskarte)** und zählen von dem Tag aus, auf dem ihr Team steht. Heute ist { $today }, und auf der Karte steht „{ $card }“? Drück **{ $day }**. Die Figur zieht so oder so, aber das Teil bekommt ihr nur, wenn mindestens die Hälfte eurer Antworten richtig ist.
rules-card-tactics = 2. **Wähle eine von zwei LOS-Karten (Ereigniskarten).** Sie bewegt deine Figur noch einmal: „{ $card }“ führt von Mittwoch auf Donnerstag.
rules-card-rivals = 2. **Spiel eine von drei LOS-Karten (Ereigniskarten).** Sie bewegt deine Figur noch einmal: „{ $card }“ führt von Mittwoch auf Donnerstag.
rules-topic = 2. **Beantworte eine Frage zum Thema** mit einem von vier Buttons. Die LOS-Karte (Ereigniskarte) bewegt deine Figur so oder so, aber nur die richtige Antwort bringt das Teil.
rules-teams-topic = 2. **Alle beantworten dieselbe Frage zum Thema,** und die LOS-Karte (Ereigniskarte) bewegt die Figuren. Das Teil bekommt ihr nur, wenn mindestens die Hälfte eurer Antworten richtig ist.
rules-piece = { $mode ->
        [party] 3. **Nehmt das Teil** für den Tag, auf dem ihr landet, wenn es euch noch fehlt.
       *[other] 3. **Nimm das Teil** für den Tag, auf dem du landest, wenn es dir noch fehlt.
    }
rules-piece-quick = { $mode ->
        [rivals] 3. **Nimm das Teil** für den Tag, auf dem du landest. Steht ein Rivale auf diesem Wochentag, egal in welcher Woche, nimmst du ihm außerdem den nächsten Tag weg, der dir fehlt. Bei mehreren trifft es den mit den meisten Teilen, bei Gleichstand den, der zuerst am Zug ist. Gehst du ganz leer aus, bekommst du einen Chip 🪙. Zwei Chips ergeben das nächste fehlende Teil.
        [party] 3. **Nehmt das Teil** für den Tag, auf dem ihr landet. Habt ihr es schon, bekommt ihr stattdessen einen Chip 🪙. Zwei Chips ergeben das nächste fehlende Teil.
       *[other] 3. **Nimm das Teil** für den Tag, auf dem du landest. Hast du es schon, bekommst du stattdessen einen Chip 🪙. Zwei Chips ergeben das nächste fehlende Teil.
    }
rules-home = { $pace ->
        [quick] 4. **Das letzte Teil** bringt dich direkt zu deiner Katze. Von dort ziehst du keine Karten mehr: Du würfelst nur noch und gehst über die weißen Felder zur Mitte.
       *[book] 4. **Mit fertigem Puzzle** ziehst du keine Karten mehr: Du würfelst nur noch und gehst bis zu deiner Katze, dann über die weißen Felder zur Mitte.
    }
rules-home-reach = { rules-home } Ein genauer Wurf ist nicht nötig.
rules-home-exact = { rules-home } Der Wurf muss genau passen; ein zu hoher verfällt.
rules-commands = -# `/dni board` zeigt den Tisch noch einmal, `/dni pause` macht Pause und `/dni leave` gibt deinen Platz auf. Mit `/dni practice` lernst du die Wörter.
rules-teams-home = { $pace ->
        [quick] 4. **Das letzte Teil** bringt euch direkt zu eurer Katze. Von dort zieht ihr über die weißen Felder zur Mitte, nach jeder richtigen Antwort des Teams um die gewürfelte Zahl.
       *[book] 4. **Ist euer Puzzle fertig,** zieht ihr nach jeder richtigen Antwort des Teams um die gewürfelte Zahl weiter: erst zu eurer Katze, dann über die weißen Felder zur Mitte.
    }
rules-teams-home-reach = { rules-teams-home } Ein genauer Wurf ist nicht nötig.
rules-teams-home-exact = { rules-teams-home } Für die Mitte muss der Wurf genau passen.
rules-teams-sunday = Bei der Katze und auf den weißen Feldern zählt ihr von Sonntag aus.
