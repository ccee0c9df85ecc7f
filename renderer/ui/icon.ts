import type { Component } from 'svelte';

export type Icon = Component<{ 'aria-hidden'?: boolean }>;
