"""The network's side: addresses, the server's thread, and the queue to the window's."""
