commitment =
    -# 🔒 Gra nr { $game }: kostka i karty są już ustalone przez tajne ziarno losowania, które ujawnię na końcu. Jego skrót SHA-256: `{ $commitment }`

opening-rolls = 🎲 Kto zaczyna? { $dice }.
opening-roll = { $who } wyrzuca **{ $die }**
opening-tie = 🎲 Remis, więc dogrywka: { $dice }.
opening-starter = Najwięcej oczek wyrzuca { $who }, więc zaczyna.

## A turn

turn-roll = { $who } wyrzuca 🎲 **{ $die }** i staje { $place }.
turn-picks = Z dwóch kart odrzuca „{ $other }”.
turn-equal-cards = Obie karty są takie same, więc nie ma wyboru.
turn-card-on = Karta LOS „**{ $card }**” przesuwa pionek { $day }.
turn-card-back = Karta LOS „**{ $card }**” cofa pionek { $day }.
turn-card-stays = Karta LOS „**{ $card }**”: pionek zostaje { $day }.
turn-steps-left = Do mety jeszcze { fields }.
turn-overshoots = { $who } wyrzuca 🎲 **{ $die }**. To za dużo, więc pionek stoi w miejscu. Do mety jeszcze dokładnie { fields }.
turn-wins = { $who } wyrzuca 🎲 **{ $die }** i dociera na pole **{ $centre }**!
log-cat = pole z kotem
log-lane = { $index }. białe pole
log-centre = { $centre }
log-overshoot = za dużo
log-said = wskazuje: { $day }
log-no-answer = brak odpowiedzi
brief-new-piece = 🧩 element { $count } z 7!
brief-no-piece = bez nowego elementu
brief-spare = 🪙 żeton
brief-right-is = poprawnie:

piece-new = 🧩 Nowy element układanki: **{ $day }**!
piece-held = Element „{ $day }” jest już w układance, więc tym razem nie ma nowego.
piece-spare = 🪙 Element „{ $day }” jest już w układance, więc ta tura daje żeton.
piece-bought = 🧩 Za dwa żetony: **{ $day }**!
piece-taken = 💥 { $victim } traci, { $who } bierze: **{ $day }**!
pieces-lost = 💥 { $who } traci: { $days }!
puzzle-whole = 🏁 Układanka gotowa, pora wracać! Do mety { fields }.
puzzle-run = 🐈 Układanka gotowa, pionek biegnie do kota! Do mety { fields }.
piece-unearned = Bez dobrej odpowiedzi nie ma elementu układanki.

draw-question = Dziś jest **{ $today }**. Karta LOS mówi: „**{ $card }**”. Jaki to dzień?
draw-offer-new = Karta { $number }: „**{ $card }**” → { $day }, 🧩 nowy element.
draw-offer-held = Karta { $number }: „**{ $card }**” → { $day }, bez nowego elementu.
draw-rivals = Rywale: { $days }

answer-right = ✅ { $who } odpowiada dobrze!
answer-wrong = ❌ { $who } wskazuje: { $day }. Niestety, to nie ten dzień.
answer-wrong-choice = ❌ { $who } odpowiada źle. Poprawnie:
answer-none = ❌ { $who } nie odpowiada.
reason-past = Dziś jest { $today }, więc { $card } { $was }.
reason-future = Dziś jest { $today }, więc { $card } będzie { $day }.
reason-same = Dziś jest { $today }, a „{ $card }” to właśnie ten dzień.
fact-past = { $card } { $was }.
fact-future = { $card } będzie { $day }.
fact-same = { $card } jest { $day }.
step-on = { $steps }, potem { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    } do przodu
step-back = { $steps }, potem { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    } wstecz

## Who is next, and where everyone stands

prompt-roll = { $who }, twój rzut!
prompt-answer = { $who }, wskaż dzień!
prompt-option = { $who }, wybierz odpowiedź!
prompt-pick = { $who }, wybierz kartę!
prompt-play = { $who }, graj!
prompt-deadline = Czas mija <t:{ $when }:R>.
prompt-computer = Za chwilę ruch wykona { $who }.
prompt-stand-in = Za chwilę zagra zastępca, chyba że wróci { $who }.
prompt-paused = Trwa przerwa; każdy z graczy może ją zakończyć. Następny ruch ma { $who }.
prompt-held-pause = Trwa przerwa; zakończy ją osoba prowadząca albo moderator.
prompt-time-limit = ⏳ Czas gry kończy się <t:{ $when }:R>.
prompt-last-round = ⏳ Czas gry minął: to ostatnia runda. Koniec najpóźniej <t:{ $when }:R>.

standing-away = 💤 gra zastępca
standing-vacant = wolne miejsce: `/dni join`
puzzle-empty = Brakuje wszystkich siedmiu dni.
puzzle-lacks = Brakujące dni: { $days }.
puzzle-spare = Do tego jeden żeton.
puzzle-complete = { $steps ->
        [0] Układanka gotowa, pionek na mecie.
       *[other] Układanka gotowa. Do mety { fields }.
    }
button-rules = Zasady
button-roll = Rzuć kostką
button-resume = Wznów grę
button-back = Wracam do gry
button-words = Słówka
button-close = Zamknij rundę
button-advance = Następna runda
button-report = Raport
button-results = Mój wynik
button-cancel = Anuluj
