export interface Player {
  readonly name: string;
  readonly bot: boolean;
}
