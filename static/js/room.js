// The entry point of a room: a game, and what keeps it live.
import "./game.js";
import "./connection.js";
import "./invitation.js";
import "./your-turn.js";
