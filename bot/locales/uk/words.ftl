command-words = Список слів із вимовою та файлом для Anki
words-intro =
    ### { $language }: { $part }
    -# ВЕЛИКІ літери позначають наголос. Вивчити ці слова можна тут: `/dni practice`
words-files = -# В Anki відкрий файл **.apkg**: він питає слова в обидва боки й не змінює твоїх нотаток. Файл .txt — для інших застосунків.
menu-words = Більше слів
menu-words-board = Дні й картки
alt-anki-package = Усі слова як колода для Anki
alt-anki-text = Усі слова в текстовому файлі для застосунків із картками
anki-basic = Базовий

words-as-in = Як у реченні: { $example }

why-other-phrase = ↔️ **{ $phrase }** означає «{ $meaning }».
why-wrong-way = ↔️ **{ $phrase }** означає «{ $meaning }». Рахувати треба в інший бік.
why-too-early = ↔️ **{ $phrase }** означає «{ $meaning }». Це на { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[many] { $days } днів
    } раніше, ніж треба.
why-too-late = ↔️ **{ $phrase }** означає «{ $meaning }». Це на { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[many] { $days } днів
    } пізніше, ніж треба.
why-other-word = ↔️ «{ $said }» — не просто описка: так пишеться інше слово або інша форма.
why-foreign = ↔️ «{ $said }» — слово з іншої мови.
why-ending = ↔️ У слові «{ $said }» неправильне закінчення.
why-as-near = ↔️ «{ $said }» так само схоже на іншу відповідь, тому це не вважається опискою.
why-digits = ✍️ Напиши число словами.
