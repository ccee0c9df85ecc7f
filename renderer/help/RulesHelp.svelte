<script lang="ts">
  import MarkerIcon from '../board/MarkerIcon.svelte';
</script>

<p>
  Each player hides a fleet, and then they take turns to fire at one cell of the other’s sea. The
  first to sink the whole enemy fleet wins.
</p>
<p>
  Ships lie across or down, wholly on the board. They may touch but not overlap, and cannot move
  once play starts. A cell cannot be fired at twice, and trying costs no turn.
</p>
<table>
  <thead><tr><td></td><th>Classic</th><th>Funkit</th></tr></thead>
  <tbody>
    <tr><th>Board</th><td>10 × 10</td><td>5 columns × 7 rows</td></tr>
    <tr>
      <th>Fleet</th>
      <td>Carrier 5, Battleship 4, Cruiser 3, Submarine 3, Destroyer&nbsp;2</td>
      <td>Battleship 4, Cruiser 3, Destroyer&nbsp;2</td>
    </tr>
    <tr><th>Answers</th><td>Miss, hit, or the name of the ship sunk</td><td>Miss or hit</td></tr>
    <tr><th>First turn</th><td>Chosen at random</td><td>Whoever finishes placing first</td></tr>
  </tbody>
</table>
<p>
  In <strong>Salvo</strong>, each turn you mark as many cells as you have ships afloat, and hear the
  answers only once you have fired them all.
</p>
<p>
  <strong>House rules</strong> let you change the board (5 to 15 a side) and the fleet (up to 12 ships),
  keep ships from touching even at a corner, and either let a hit earn another shot or bring Salvo to
  any board.
</p>
<h3>Reading the board</h3>
<p>
  <MarkerIcon result="miss" /> is a miss, <MarkerIcon result="hit" /> a hit and
  <MarkerIcon result="sunk" /> part of a sunk ship. White corners mark the last shot. An enemy wreck is
  drawn as soon as your shots prove where it lies.
</p>
