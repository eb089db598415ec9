const squares = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).slice(1);
for (const [f, r] of squares)
  for (const file of "abcdefgh")
    for (const rank of "12345678") if ((file === f) !== (rank === r)) console.log(file + rank);
