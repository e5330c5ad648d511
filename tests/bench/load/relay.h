/* The least that any server must do for a move: read it once, and write it to both players. */
#pragma once

/* Serves a listening socket until it is killed. Connections pair up in the order of their arrival. */
_Noreturn void relay_serve(int listening);
