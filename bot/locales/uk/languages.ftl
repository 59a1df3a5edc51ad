language-auto = автоматично
