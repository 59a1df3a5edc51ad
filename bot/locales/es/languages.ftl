language-auto = automático
