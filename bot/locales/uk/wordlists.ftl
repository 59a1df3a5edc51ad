command-wordlist = Створити або змінити список власних слів для гри й тренувань
option-name = назва
    .about = Назва списку. Нова назва створює новий список
wordlist-option-cards = Мова дошки під час гри з цим списком
wordlist-kind = Список слів

modal-pairs = Одна пара в кожному рядку
    .placeholder =
        jabłko = яблуко
        duży / wielki = великий
menu-pairs-about = Спершу слово, яке вивчають, потім його значення. Можна вставити два стовпці з таблиці.
wordlist-heads-words = слово, слова, термін, фраза, запитання, питання, мова
wordlist-heads-meanings = значення, переклад, визначення, відповідь

wordlist-not-saved = ### ⚠️ Список «{ $name }» ще не збережено
wordlist-unclear = Ці рядки не вдається поділити на дві частини. Постав `=` між словом і значенням або видали рядок.
wordlist-too-long = Слово і значення мають уміститися на кнопці (найбільше символів: { $most }). У цих рядках вони задовгі.
wordlist-line = • Рядок { $number }: { $text }
wordlist-lines-too = • А також { wordlist-lines }
wordlist-lines = { $count ->
        [1] рядок { $lines }
       *[other] рядки { $lines }
    }
wordlist-size = У списку може бути від { $fewest } до { $most } пар, а в цьому їх { $count }.
wordlist-too-alike = Запитання має { $fewest } варіанти відповіді, тож потрібні { $fewest } пари без спільних слів і значень.
wordlist-no-room = Тут є місце для { $most } списків, і всі місця зайняті. Видали якийсь через `/dni wordlist`, а тоді повернися до цього повідомлення.
button-correct-list = Знову відкрити форму

wordlist-saved = ✅ Збережено. Ось як прочитано список.
wordlist-title = ### 📝 { $name } · { menu-pairs }
wordlist-how-to-play = Щоб зіграти з ним, вкажи його назву в полі `тема` команди `/dni start` або `/dni practice`.
wordlist-more = -# Пар, що не вмістилися в це повідомлення: { $count }
wordlist-headings = Пропущено як заголовок: { wordlist-lines }.
wordlist-repeats = Пропущено як повтор: { wordlist-lines }.
wordlist-same = Не буде в запитаннях, бо обидві сторони однакові: { wordlist-lines }.
wordlist-form-full = Форма вміщує { $most } символів і була заповнена вщерть, тож перевір, чи вмістився кінець списку.
wordlist-progress = 📝 **{ $name }**: знаєш **{ $known }** з { $total }. Час повторити: **{ $due }**.
button-review-list = Повторити: { $name } ({ $due })
button-edit-list = Змінити
button-delete-list = Видалити
confirm-delete-list = Видалити список **{ $name }** разом із поступом усіх, хто його вчить? Розпочаті ігри триватимуть, а звіти залишаться.
    .yes = Видалити список
wordlist-deleted = Список **{ $name }** видалено.

wordlist-none = Тут ще немає списків слів. Щоб створити список, скористайся `/dni wordlist` і заповни поле `назва`.
wordlist-overview = Вибери список, щоб переглянути, змінити або видалити його. Щоб створити ще один, вкажи в `/dni wordlist` нову назву.
menu-word-lists = Списки слів
menu-pairs = { $count ->
        [one] { $count } пара
        [few] { $count } пари
       *[many] { $count } пар
    }
