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
news-new-host = Grę prowadzi teraz { $who }.
news-expired = 🛑 Przez 30 minut nic się nie działo, więc zamykam stół. Nowy otwiera `/dni start`.
fold-lobby = 🎲 Dni Tygodnia ({ $mode }): { $seats }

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
menu-mode = Wybierz tryb
menu-colour = Wybierz swój kolor
menu-cards = Wybierz język kart
menu-topics = Wybierz tematy lub język kart
menu-chosen-mode = Tryb: { $mode }
menu-chosen-cards = Język kart: { $cards }
refused-game-paused = W grze na tym kanale trwa przerwa, a gracze mogą jeszcze wrócić. Do <t:{ $when }:f> nową grę może tu założyć tylko osoba prowadząca albo moderator. Swoją możesz założyć w wątku lub na innym kanale.
refused-hosts-rematch = Rewanż w grze drużynowej może ogłosić tylko osoba prowadząca: <@{ $host }>.
news-reminded = ⏰ { $who }, gra wciąż czeka na twój ruch.
