## Who plays

seat-computer = { $cat } (komputer)
seat-computer-level = { $cat } (komputer, { $level })
seat-guest = { $cat } (gość)
seat-guest-of = { $cat } (gość, zaprasza { $person })
seat-stand-in = { $cat } (w zastępstwie)

## The start

commitment = -# 🔒 Rzuty i karty są już wylosowane. Pieczęć SHA-256: `{ $commitment }`
opening-rolls = 🎲 Kto zaczyna? { $dice }.
opening-roll = { $who } wyrzuca **{ $die }**
opening-tie = 🎲 Remis, więc dogrywka: { $dice }.
opening-starter = Zaczyna { $who }, bo ma najwięcej oczek.

## A move

turn-die = { $who } wyrzuca **{ $die }**.
turn-roll = { $who } wyrzuca **{ $die }** i staje { $place }.
turn-card-on = Karta **{ $card }** przesuwa pionek { $day }.
turn-card-back = Karta **{ $card }** cofa pionek { $day }.
turn-card-week-on = Karta **{ $card }** przesuwa pionek o cały tydzień.
turn-card-week-back = Karta **{ $card }** cofa pionek o cały tydzień.
turn-card-stays = Karta **{ $card }** zostawia pionek w miejscu.
turn-plays = { $who } zagrywa **{ $card }** i staje { $place }.
turn-meets = 💥 { $rival } też stoi { $place }, więc { $who } podbiera brakujący dzień: **{ $day }**!
turn-equal-cards = Obie karty są takie same, więc nie ma wyboru.
turn-steps-left = { $who } ma już całą układankę, a do mety jeszcze { fields }.
turn-overshoots = { $who } wyrzuca **{ $die }**. To za dużo, więc pionek stoi w miejscu. Do mety dokładnie { fields }.
turn-wins = { $who } wyrzuca **{ $die }** i dociera na metę, na pole **{ $centre }**!
turn-earlier = Wcześniej: { $what }

## What it earns

piece-new = 🧩 { $who } dokłada do układanki **{ $day }**.
piece-count = Ma już { $count } z 7.
piece-held = { $who } ma już { $day }, więc nic nie dokłada.
piece-spare = 🪙 { $who } ma już { $day }, więc dostaje żeton. Dwa żetony to jeden element.
piece-bought = 🧩 { $who } ma już { $held }, więc dostaje drugi żeton i wymienia oba na **{ $day }**.
piece-taken = 💥 { $who } zabiera **{ $day }** graczowi { $rival }!
piece-played = { $who } zagrywa **{ $card }** i zdobywa **{ $day }**.
piece-none-to-take = { $rival } też stoi { $place }, ale nie ma nic, czego { $who } potrzebuje.
puzzle-whole = 🏁 { $who } ma całą układankę i rusza do mety. Jeszcze { fields }!
puzzle-run = 🐈 { $who } ma całą układankę i skacze do kota. Do mety { fields }!

## A decision

draw-question = Dziś jest **{ $today }**. Na karcie: „**{ $card }**”. Jaki to dzień?
draw-offer-new = 🧩 Karta **{ $card }** prowadzi { $day }. Tego dnia ci brakuje.
draw-offer-held = Karta **{ $card }** prowadzi { $day }. Ten dzień już masz.
draw-chance = Możesz podebrać element, stając { $place }.
draw-either = { $first } lub { $second }
draw-same-cards = Wszystkie trzy karty są takie same, więc przycisk jest jeden.

## An answer

answer-right = ✅ { $who } odpowiada dobrze.
answer-wrong = ❌ { $who } odpowiada „{ $day }”. To błąd, więc nic nie dokłada.
answer-wrong-choice = ❌ { $who } odpowiada źle i nic nie dokłada.
answer-none = ❌ { $who } nie odpowiada i nic nie dokłada.
answer-solution = Dobra odpowiedź: **{ $right }**
answer-instead = Dobra odpowiedź to **{ $right }**, a nie ~~{ $said }~~.
answer-fault = Odpowiedź ~~{ $said }~~ jest błędna.
reason-past = Dziś jest { $today }, więc { $card } { $was }.
reason-future = Dziś jest { $today }, więc { $card } będzie { $day }.
reason-same = Dziś jest { $today }, a „{ $card }” to właśnie ten dzień.
fact-past = { $card } { $was }.
fact-future = { $card } będzie { $day }.
fact-same = { $card } jest { $day }.
step-on = Od tego dnia odlicz { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    } do przodu.
step-back = Od tego dnia odlicz { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    } wstecz.

## Who is next, and where everyone stands

prompt-roll = { $who }, twoja kolej. Rzuć kostką!
prompt-answer = { $who }, wskaż dzień!
prompt-option = { $who }, wybierz odpowiedź!
prompt-pick = { $who }, wybierz kartę!
prompt-play = { $who }, wyrzucasz { $die }. Dziś jest **{ $today }**. Wybierz ruch!
prompt-deadline = Czas mija <t:{ $when }:R>.
prompt-computer = Teraz gra { $who }.
prompt-stand-in = Za chwilę zagra zastępca, chyba że wróci { $who }.
prompt-paused = Trwa przerwa. Każdy z graczy może wznowić grę, a wtedy zagra { $who }.
prompt-held-pause = Trwa przerwa. Grę wznowi osoba prowadząca albo moderator.
prompt-time-limit = ⏳ Czas gry kończy się <t:{ $when }:R>.
prompt-last-round = ⏳ Czas gry minął: to ostatnia runda. Koniec najpóźniej <t:{ $when }:R>.
standing-away = 💤 gra zastępca
standing-vacant = wolne miejsce: `/dni join`
puzzle-empty = Brakuje wszystkich siedmiu dni.
puzzle-lacks = Do zebrania: { $days }.
puzzle-spare = Do tego jeden żeton.
puzzle-complete = { $steps ->
        [0] Układanka gotowa, pionek na mecie.
       *[other] Układanka gotowa. Do mety { fields }.
    }

## Buttons

button-rules = Zasady
button-roll = Rzuć
button-resume = Wznów grę
button-back = Wracam do gry
button-words = Słówka
button-close = Zamknij rundę
button-advance = Dalej
button-report = Raport
button-results = Mój wynik
button-cancel = Anuluj
