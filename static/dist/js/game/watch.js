import"./follow.js";import"./live.js";import"./kept_game.js";import"./sheets.js";import"./winner.js";
