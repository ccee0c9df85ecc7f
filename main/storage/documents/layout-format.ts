import { z } from 'zod';
import type { Layout } from '../../../common/api/views/library';
import { fitName } from '../../../common/names';
import { ok, refuse } from '../../../common/result';
import { rulesSchema } from '../../../common/api/schemas';
import { fleetProblems } from '../../../common/ships';
import { makeDocument, parseDocument } from './document';
import { damaged } from '../files/flaws';
import { readFleet, spellFleet, storedFleetSchema } from './notation';
import { fingerprint, type ItemFormat } from '../files/item-folder';

const COPY_SUFFIX = ' (conflicting copy)';

const layoutSchema = z.object({
  name: z.string(),
  savedAt: z.iso.datetime({ offset: true }),
  rules: rulesSchema,
  fleet: storedFleetSchema,
});

export const layoutFormat: ItemFormat<Layout, Layout> = {
  make: ({ name, savedAt, rules, fleet }) =>
    makeDocument('layout', { name, savedAt, rules, fleet: spellFleet(fleet) }),

  parse(id, text) {
    const stored = parseDocument('layout', layoutSchema, text);
    if (!stored.ok) return stored;
    const { rules } = stored.value;
    const fleet = readFleet(rules, stored.value.fleet);
    if (fleetProblems(rules, fleet).length > 0) return refuse(damaged('its fleet is not legal'));
    return ok({ ...stored.value, id, fleet, revision: fingerprint(text) });
  },

  row: (layout) => layout,

  continues: (next, stored) => next.revision === stored.revision,

  copy: (layout, id) => ({
    ...layout,
    id,
    name: fitName(layout.name, COPY_SUFFIX),
  }),
};
