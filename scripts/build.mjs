import { build } from './lib/project.mjs';

build();
