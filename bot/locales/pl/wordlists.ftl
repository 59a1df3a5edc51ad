command-wordlist = Utwórz lub zmień listę własnych słówek do gry i ćwiczeń
option-name = nazwa
    .about = Nazwa listy. Nowa nazwa tworzy nową listę
wordlist-option-cards = Język planszy podczas gry z tą listą
wordlist-kind = Lista słówek

modal-pairs = Jedna para w każdym wierszu
    .placeholder =
        apple = jabłko
        big / large = duży
menu-pairs-about = Najpierw słówko do nauki, potem jego znaczenie. Możesz wkleić dwie kolumny z arkusza.
wordlist-heads-words = słowo, słowa, słówko, słówka, wyraz, pojęcie, termin, zwrot, przód, pytanie, język, po polsku
wordlist-heads-meanings = znaczenie, tłumaczenie, definicja, tył, odpowiedź, po angielsku, po ukraińsku, po niemiecku, po hiszpańsku, po francusku

wordlist-not-saved = ### ⚠️ Lista „{ $name }” nie jest jeszcze zapisana
wordlist-unclear = Tych wierszy nie da się podzielić na dwie części. Wstaw `=` między słówko a znaczenie albo usuń wiersz.
wordlist-too-long = Słówko i znaczenie muszą się zmieścić na przycisku (limit znaków: { $most }). W tych wierszach są za długie.
wordlist-line = • Wiersz { $number }: { $text }
wordlist-lines-too = • A także { wordlist-lines }
wordlist-lines = { $count ->
        [1] wiersz { $lines }
       *[other] wiersze { $lines }
    }
wordlist-size = Lista może mieć od { $fewest } do { $most } par, a ta ma ich { $count }.
wordlist-too-alike = Pytanie ma { $fewest } odpowiedzi do wyboru, więc potrzebne są { $fewest } pary bez wspólnych słówek i znaczeń.
wordlist-no-room = Jest tu miejsce na { $most } list i więcej się nie zmieści. Usuń którąś przez `/dni wordlist`, a potem wróć do tej wiadomości.
button-correct-list = Otwórz formularz ponownie

wordlist-saved = ✅ Zapisano. Tak została odczytana lista.
wordlist-title = ### 📝 { $name } · { menu-pairs }
wordlist-how-to-play = Żeby z nią zagrać, podaj jej nazwę jako `temat` w `/dni start` albo `/dni practice`.
wordlist-more = -# Pary, które nie mieszczą się w tej wiadomości: { $count }
wordlist-headings = Pominięto jako nagłówek: { wordlist-lines }.
wordlist-repeats = Pominięto jako powtórzenie: { wordlist-lines }.
wordlist-same = Nie pojawi się w pytaniach, bo obie strony są takie same: { wordlist-lines }.
wordlist-form-full = Formularz mieści { $most } znaków i był pełny, więc sprawdź, czy koniec listy się zmieścił.
wordlist-progress = 📝 **{ $name }**: znasz **{ $known }** z { $total }. Do powtórki: **{ $due }**.
button-review-list = Powtórz: { $name } ({ $due })
button-edit-list = Edytuj
button-delete-list = Usuń
confirm-delete-list = Usunąć listę **{ $name }** razem z postępami wszystkich, którzy się jej uczą? Trwające gry potoczą się dalej, a raporty zostaną.
    .yes = Usuń listę
wordlist-deleted = Lista **{ $name }** została usunięta.

wordlist-none = Nie ma tu jeszcze żadnej listy słówek. Żeby ją utworzyć, użyj `/dni wordlist` z opcją `nazwa`.
wordlist-overview = Wybierz listę, żeby ją obejrzeć, zmienić albo usunąć. Kolejną utworzysz, podając w `/dni wordlist` nową nazwę.
menu-word-lists = Listy słówek
menu-pairs = { $count ->
        [one] { $count } para
        [few] { $count } pary
       *[many] { $count } par
    }
