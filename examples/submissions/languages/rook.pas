program Rook;
var t: integer; s: string; f, r: char;
begin
  readln(t);
  while t > 0 do begin
    readln(s);
    for f := 'a' to 'h' do
      for r := '1' to '8' do
        if (f = s[1]) <> (r = s[2]) then writeln(f, r);
    dec(t)
  end
end.
