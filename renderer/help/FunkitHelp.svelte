<p>
  Two funkits play each other by infrared, with no computer. One is enough with this app: choose
  <strong>Play</strong> under a kit to play against the computer, a person or another kit.
</p>
<table>
  <thead><tr><td></td><th>Placing ships</th><th>In battle</th><th>Keyboard</th></tr></thead>
  <tbody>
    <tr><th>Navswitch</th><td>Moves the ship</td><td>Moves the cursor</td><td>Arrow keys</td></tr>
    <tr><th>Navswitch push</th><td>Rotates the ship</td><td>Fires</td><td><kbd>Enter</kbd></td></tr>
    <tr>
      <th>Button</th><td>Places the ship</td><td>Shows or hides your fleet</td><td><kbd>B</kbd></td>
    </tr>
    <tr>
      <th>Bright LED</th><td>The ship being placed</td><td>The cursor, or your ships</td><td></td>
    </tr>
    <tr><th>Dim LED</th><td>Ships placed</td><td>Earlier shots; hits pulse</td><td></td></tr>
    <tr><th>Blue light off</th><td>Ships overlap</td><td>Already fired there</td><td></td></tr>
  </tbody>
</table>
<p>
  Place ships of 4, 3 and 2. Whoever finishes placing first fires first, and nine hits win. Any key
  skips scrolling text. After the result, the button starts a new game.
</p>
<p>
  The controls on screen also work a real kit, and can be held down. The keys above go to the kit
  that you last clicked. Two players can share the keyboard, using the letters shown on each kit.
</p>
<p class="muted">
  Hold the button for 3 seconds to leave a game, which resigns a game against the app. Do not use a
  real kit’s RESET for this: RESET is for flashing.
</p>
