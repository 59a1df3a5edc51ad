command-words = Pokaż słówka z wymową i plik do Anki
words-intro =
    ### { $language }: { $part }
    -# WIELKIE LITERY oznaczają akcent. Możesz uczyć się tutaj: `/dni practice`
words-files = -# W Anki otwórz plik **.apkg**: odpytuje w obie strony i nie zmienia twoich notatek. Plik .txt jest do innych aplikacji.
menu-words = Więcej słówek
menu-words-board = Dni i karty
alt-anki-package = Wszystkie słówka jako talia do Anki
alt-anki-text = Wszystkie słówka w pliku tekstowym do aplikacji z fiszkami
anki-basic = Podstawowy

words-as-in = Jak w zdaniu: { $example }

why-other-phrase = ↔️ **{ $phrase }** znaczy „{ $meaning }”.
why-wrong-way = ↔️ **{ $phrase }** znaczy „{ $meaning }”. Trzeba liczyć w drugą stronę.
why-too-early = ↔️ **{ $phrase }** znaczy „{ $meaning }”. To o { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    } za wcześnie.
why-too-late = ↔️ **{ $phrase }** znaczy „{ $meaning }”. To o { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    } za późno.
why-other-word = ↔️ „{ $said }” to nie literówka: z takiej pisowni wychodzi inne słowo lub inna forma.
why-foreign = ↔️ „{ $said }” to słowo z innego języka.
why-ending = ↔️ „{ $said }” ma złą końcówkę.
why-as-near = ↔️ „{ $said }” równie dobrze pasuje do innej odpowiedzi, więc nie liczy się jako literówka.
why-digits = ✍️ Napisz liczbę słownie.
