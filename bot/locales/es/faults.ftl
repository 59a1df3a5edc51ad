sorry-bug = Lo siento, algo falló de mi parte. La partida no ha cambiado. Vuelve a intentarlo; si se repite, un moderador puede usar `/dni reset`.
sorry-storage = Lo siento, la base de datos no aparece o está ocupada, llena o en modo de solo lectura. La partida no ha cambiado. Vuelve a intentarlo en un momento; si no funciona, avisa a quien administra el bot.
sorry-unreadable = Lo siento, no puedo leer esta partida. `/dni start` la sustituye por otra, y un moderador puede usar `/dni reset`.
sorry-waiting = Lo siento, aún espero a Discord o a la base de datos por una jugada anterior, así que esto no tuvo efecto. Esa espera no le quita tiempo a nadie. Vuelve a intentarlo en un momento.
sorry-command = No reconozco ese comando o sus opciones. Recarga Discord y vuelve a intentarlo.

note-permissions = ⚠️ Me faltan permisos en este canal: **{ $permissions }**. Los comandos y los botones funcionan, pero no puedo mostrar bien los turnos de las máquinas ni los que se juegan al acabarse el tiempo. Pide a un moderador que me los dé.
note-no-bot = ⚠️ Aquí solo se añadieron mis comandos: yo no estoy en este servidor. Se puede jugar, pero cuando se acabe el tiempo la partida esperará a que alguien pulse un botón. Quien pueda gestionar el servidor puede añadirme con este enlace: { $link }
note-was-blocked = ⚠️ Discord no me dejaba publicar aquí, así que el reloj se detuvo. Ya vuelve a correr. Si se repite, comprueba que tengo aquí los permisos Ver canal, Enviar mensajes, Insertar enlaces y Adjuntar archivos.
note-refused = ⚠️ Discord no me deja publicar aquí por mi cuenta. Los comandos y los botones funcionan, pero al acabarse el tiempo la partida espera a que alguien use uno. Comprueba que tengo aquí los permisos Ver canal, Enviar mensajes, Insertar enlaces y Adjuntar archivos.
note-private-thread = ⚠️ En este hilo solo puedo responder, así que al acabarse el tiempo la partida espera. Para añadirme, escribe aquí mi mención ({ $bot }).
note-timed-out = ⚠️ Un moderador me puso un aislamiento temporal, que termina <t:{ $when }:R>. Los comandos y los botones funcionan, pero hasta entonces la partida espera cuando se acaba el tiempo.
note-not-shown = Todo está guardado, pero Discord no ha confirmado mi mensaje. Si falta, lo publicaré en cuanto pueda; también puedes usar `/dni board`.
note-not-shown-bug = Todo está guardado, pero un error mío me impide mostrarlo. Seguiré intentándolo; un moderador también puede usar `/dni reset`.
note-not-shown-automod = Todo está guardado, pero el AutoMod de este servidor bloquea mi mensaje, incluso sin nombres. Seguiré intentándolo; un moderador puede eximirme de la regla.
note-not-shown-refused = Todo está guardado, pero no tengo permiso para publicar en el canal de la partida. Lo mostraré cuando lo tenga, o cuando alguien use allí `/dni board`.
note-not-shown-locked = Todo está guardado, pero el hilo está bloqueado. Lo mostraré cuando un moderador lo desbloquee.
note-no-upload = Discord no aceptó el archivo adjunto. Vuelve a intentarlo en un momento.

confirm-forget = ¿Borrar todos tus datos? Pierdes tus estadísticas y tu puntuación en todos los servidores, y también tu progreso en la práctica. Sales de las partidas en las que estés.
    .yes = Borrar mis datos
forgotten = Listo: tus datos están borrados. Pueden quedar rastros en los archivos de mi base de datos durante un día como máximo. Los mensajes ya enviados siguen en Discord, y las copias de seguridad anteriores conservan tus datos hasta que se eliminen. Si se restaura una, vuelvo a borrar tus datos.
not-forgotten = Lo siento, la base de datos está ocupada, llena o en modo de solo lectura, así que no se borró nada y sigues en tus partidas. Vuelve a intentarlo en un momento.

permission-read_messages = Ver canal
permission-send_messages = Enviar mensajes
permission-send_messages_in_threads = Enviar mensajes en hilos
permission-embed_links = Insertar enlaces
permission-attach_files = Adjuntar archivos
permission-connect = Conectar
permission-create_public_threads = Crear hilos públicos

thread-name = Mesa { $number } · Dni Tygodnia
note-in-thread = Tu partida está abierta en { $thread }.
note-no-thread = Discord no creó el hilo, así que la partida está en este canal.
note-no-thread-here = No se puede crear un hilo dentro de otro hilo, de una publicación de foro o de un canal de voz, así que la partida está aquí mismo.
note-no-thread-full = Este servidor tiene demasiados hilos activos, así que la partida está en este canal.
note-no-thread-permissions = La partida está en este canal porque me faltan permisos para crear un hilo: **{ $permissions }**.
