import type { FlashStage } from '../../common/api/views/flash';

export const STAGE_NAMES: Record<FlashStage, string> = {
  check: 'Checking the program…',
  bootloader: 'Finding the bootloader…',
  erase: 'Erasing the chip…',
  flash: 'Writing the program…',
  start: 'Starting the program…',
};
