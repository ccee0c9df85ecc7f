const controlOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest('a, button, label, summary, [role=grid]') : null;

/**
 * Drops the second click of what the system calls a double click, where the first has put another
 * control under the pointer. In a list, the same element may by then belong to another item.
 */
export function keepDoubleClicksToOneControl(): void {
  let first: Element | null = null;
  function onclick(event: MouseEvent): void {
    const control = controlOf(event);
    if (event.detail === 1) first = control;
    if (event.detail < 2 || (control === first && !control?.matches('li *, .primary'))) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('click', onclick, { capture: true });
}
