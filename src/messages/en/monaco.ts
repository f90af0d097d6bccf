// Monaco's own labels are English already.
export {};
