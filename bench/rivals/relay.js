// The floor: Socket.IO passing a message on to a room, with no game at all.

import { createServer } from "node:http";

import { Server } from "socket.io";

const http = createServer();
const io = new Server(http);
io.on("connection", (socket) => {
  const { table } = socket.handshake.auth;
  socket.join(table);
  socket.on("play", (play) => io.to(table).emit("view", play));
  socket.emit("view", { turn: 0 });
});
http.listen(0, "127.0.0.1", () => console.log(http.address().port));
