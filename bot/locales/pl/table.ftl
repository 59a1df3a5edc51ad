## The lobby

lobby-mode = Tryb: **{ $mode }**. { $about }
lobby-topics = 📚 Tematy: **{ $topics }**
lobby-meanings = Język objaśnień: { $language }
lobby-details = Meta: { $finish } · Czas na ruch: { $clock } · Język kart: { $cards }
lobby-teams-details = Meta: { $finish } · Czas na odpowiedź: { $clock } · Język kart: { $cards }
lobby-limit = ⏳ Limit czasu gry: { $length }
lobby-quick = 🪙 Szybkie tempo: dwa żetony dają brakujący element.
lobby-held-seat = { $colour }: *miejsce zarezerwowane* ({ $who })
lobby-free-seat = { $colour }: *wolne miejsce*
lobby-host = { $who } · prowadzi grę
lobby-guest = { $who } · 📱 { $person }
lobby-host-apart = 👑 Grę prowadzi { $who }
lobby-team = { $team } ({ $count }): { $people }
lobby-empty-team = { $team }: *jeszcze nikogo*
lobby-and-more = { $people } i jeszcze { $count }
lobby-teams-waiting = Kliknij **Dołącz**. Potrzeba dwóch drużyn; jedną może być komputer.
lobby-report = Osoba prowadząca zobaczy imienny raport z odpowiedzi wszystkich uczestników.
lobby-invited = Zaproszenie do rewanżu: { $people }
lobby-waiting = Potrzeba od 2 do 4 graczy. Kliknij **Dołącz** albo dodaj komputer lub gościa, który zagra na twoim telefonie.
lobby-awaiting = Jeszcze nie ma: { $people }. Zarezerwowane miejsca zwolnią się <t:{ $when }:R>.
lobby-ready = Można grać! Wolne miejsce zajmiesz przyciskiem **Dołącz**, a osoba prowadząca klika **Zaczynamy**.
lobby-full = Stół jest pełny! Osoba prowadząca klika **Zaczynamy**.
lobby-closes = Jeśli nic się nie wydarzy, stół zamknie się <t:{ $when }:R>.
commitment =
    -# 🔒 Gra nr { $game }: kostka i karty są już ustalone przez tajne ziarno losowania, które ujawnię na końcu. Jego skrót SHA-256: `{ $commitment }`

## News

news-opened = { $who } otwiera stół.
news-rematch = { $who } proponuje rewanż.
news-joined = { $who } siada do stołu.
news-left-lobby = { $who } odchodzi od stołu.
news-kicked-from-lobby = { $who } traci miejsce przy stole – tak decyduje { $by }.
news-mode-changed = { $who } wybiera tryb: { $mode }.
news-pace-changed = { $who } wybiera tempo: { $pace }.
news-cards-changed = { $who } wybiera język kart: { $cards }.
news-topics-changed = { $who } wybiera tematy.
news-topics-cleared = { $who } rezygnuje z tematów.
news-teams-changed = { $who } ustala liczbę drużyn: { $teams }.
news-left-for-good = 🚪 { $who } opuszcza grę.
news-kicked-for-good = 🚪 { $who } wypada z gry – tak decyduje { $by }.
news-barred = 🚪 { $who } nie może już wrócić do tej gry – tak decyduje { $by }.
news-new-host = Grę prowadzi teraz { $who }.
news-timed-out = ⏰ Czas minął, więc ta tura rozgrywa się automatycznie.
news-stood-in = 🤖 Tę turę rozgrywa zastępca.
news-went-away = 💤 { $who } trzeci raz z rzędu nie wykonuje ruchu, więc dalej gra zastępca. Żeby wrócić, wystarczy wpisać `/roll`.
news-came-back = 🙋 { $who } wraca do gry.
news-left = 🚪 { $who } opuszcza grę. Dalej gra zastępca, a miejsce można przejąć komendą `/dni join`.
news-kicked = 🚪 { $who } wypada z gry – tak decyduje { $by }. Dalej gra zastępca, a miejsce można przejąć komendą `/dni join`.
news-took-over = 🙋 { $who } przejmuje wolne miejsce.
news-paused = ⏸️ { $who } zarządza przerwę.
news-all-away = ⏸️ Nikogo nie ma przy stole, więc robię przerwę.
news-finished = 🏁 { $by } kończy grę.
news-time-up = 🏁 Czas gry minął, więc kończymy.
news-abandoned = 🛑 Od dwóch tygodni nikt nie gra, więc to koniec. Nową grę otwiera `/dni start`.
news-thread-locked = ⏸️ Wątek został zablokowany, więc robię przerwę.
news-resumed = ▶️ { $who } wznawia grę po przerwie.
news-carried-on = ▶️ { $who } wznawia grę.
news-reset = 🛑 { $by } kończy tę grę. Nową otwiera `/dni start`.
news-replaced = 🛑 { $by } zamyka porzuconą grę i otwiera nową.
news-deserted = 🛑 Przy stole nie został żaden człowiek, więc to koniec. Nową grę otwiera `/dni start`.
news-expired = 🛑 Przez 30 minut nic się nie działo, więc zamykam stół. Nowy otwiera `/dni start`.
news-channel-gone = 🛑 Kanał tej gry już nie istnieje.
fold-lobby = 🎲 Dni Tygodnia ({ $mode }): { $seats }
fold-earlier = Nowsza wiadomość z tej gry jest niżej.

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

## The end

ending-winner = ## 🏆 Wygrywa { $who }!
ending-level = Nikt nie zdobył jeszcze elementu, więc nie przyznaję miejsc.
ending-length = Koniec gry po { $turns ->
        [one] { $turns } turze
        [few] { $turns } turach
       *[many] { $turns } turach
    }.
ending-steps = { fields } do mety
ending-series = 🔁 Wygrane w tej serii: { $score }
ending-best = 🎓 Najlepsze wyniki: { $people }
uncounted-mode = Gry drużynowe nie liczą się do rankingu.
uncounted-guest = Gra z gościem nie liczy się do rankingu ani statystyk.
uncounted-unfinished = Ta gra nie liczy się do rankingu ani do statystyk, bo nie została rozegrana do końca.
uncounted-no-opponent = Ta gra nie liczy się do rankingu: potrzeba dwóch osób, z których każda rozegra pięć tur.
uncounted-late = { $people }: gra się nie liczy, bo miejsce zostało zajęte w jej drugiej połowie.
uncounted-few-turns = { $people }: gra się nie liczy, bo trzeba samodzielnie rozegrać pięć tur.
uncounted-quit = { $people }: ostatnie miejsce w statystykach, za wyjście z gry lub opuszczone tury.
ending-walkover = { $people }: wygrana walkowerem, bo nikt inny nie został w grze.
proof =
    🔓 Ziarno losowania gry nr { $game }: `{ $seed }`
    Jego skrót SHA-256, podany przed pierwszym rzutem: `{ $commitment }`
    -# Plik to zapis gry. Każdy rzut można w nim sprawdzić w terminalu programem `dni verify`.
replay = 🎞️ Powtórka gry nr { $game }: { $seats }

## Alt text

alt-board = Plansza: cztery tygodnie ułożone dookoła.
alt-pawn = { $pawn } stoi { $place }.
alt-next = Ruch ma { $pawn }.
alt-winner = Wygrywa { $pawn }.
alt-today = { $pawn }: wynik rzutu to { $die }, a jego „dziś” to { $day }.
alt-face-up = Karty na stole: { $cards }.
alt-puzzle = { $pawn }, układanka: { $count } z 7 elementów. { $lacks }
alt-example = Przykładowa tura: czerwony pionek rusza od kota, wyrzuca 3 i staje na środzie. Karta „{ $card }” przesuwa go na czwartek, więc do układanki trafia czwartek.
alt-replay = Animacja całej gry, tura po turze. Liczba tur: { $turns }.
alt-record = Zapis gry, który można sprawdzić programem dni verify.

## Buttons

button-join = Dołącz
button-leave = Odejdź
button-begin = Zaczynamy
button-teams = Drużyny: { $count }
button-computer = + Komputer
button-guest = + Gość
button-pace = Tempo: { $pace }
button-dismiss = { $what ->
        [computer] Usuń komputer
        [guest] Usuń gościa
       *[either] Usuń ostatniego
    }
button-rules = Zasady
button-roll = Rzuć kostką
button-resume = Wznów grę
button-back = Wracam do gry
button-rematch = Rewanż
button-replay = Powtórka
button-record = Sprawdź rzuty
button-words = Słówka
button-close = Zamknij rundę
button-advance = Następna runda
button-report = Raport
button-results = Mój wynik
menu-mode = Wybierz tryb
menu-colour = Wybierz swój kolor
menu-cards = Wybierz język kart
menu-topics = Wybierz tematy lub język kart
menu-chosen-mode = Tryb: { $mode }
menu-chosen-cards = Język kart: { $cards }
button-cancel = Anuluj
