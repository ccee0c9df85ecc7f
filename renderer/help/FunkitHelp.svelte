<p>
  Two funkits play each other by infrared, with no computer. One is enough with this app: choose
  <strong>Play</strong> under a kit to play against the computer, a person or another kit.
</p>
<table>
  <thead><tr><td></td><th>Placing ships</th><th>In battle</th><th>On screen</th></tr></thead>
  <tbody>
    <tr><th>Navswitch</th><td>Moves the ship</td><td>Moves the cursor</td><td>Arrow keys</td></tr>
    <tr><th>Push</th><td>Turns the ship</td><td>Fires</td><td><kbd>Enter</kbd></td></tr>
    <tr>
      <th>Button</th><td>Places the ship</td><td>Shows or hides your fleet</td><td><kbd>B</kbd></td>
    </tr>
    <tr>
      <th>Bright</th><td>The ship being placed</td><td>The cursor, or your ships</td><td></td>
    </tr>
    <tr><th>Dim</th><td>Ships placed</td><td>Earlier shots; hits pulse</td><td></td></tr>
    <tr><th>Blue light off</th><td>Ships overlap</td><td>Already fired there</td><td></td></tr>
  </tbody>
</table>
<p>
  Place ships of 4, 3 and 2. Whoever finishes first fires first, and nine hits win. Any key skips
  scrolling text. After the result, the button starts a new game.
</p>
<p>
  The drawn board’s controls work the real one too, and can be held down. The keys above go to the
  board that you touched last. Two people can share the keyboard by the letters on each board’s
  controls.
</p>
<p class="muted">
  Hold the button for 3 seconds to leave any game; against the app, that resigns. On a real board,
  RESET seems to start the bootloader instead.
</p>
