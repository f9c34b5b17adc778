import { api } from "~/platform/browser/api";
import { readLocal, writeLocal } from "~/platform/browser/local-store";

export interface DraftPlace {
  slug: string;
  chapterId: string;
  exerciseId: string;
}

export interface DraftState {
  /** Null stands for the starting code. */
  code: string | null;
  status: "loading" | "unread" | "untouched" | "saving" | "saved" | "unsaved" | "local";
}

type Stored = Pick<DraftState, "code">;

const pauseMs = 1000;

/**
 * Every change goes to this browser's storage at once, and stays there until the account has it, so a reload or a
 * lost connection costs nothing. A visitor's draft stays there until they log in.
 */
export class Draft {
  private state: DraftState = { code: null, status: "loading" };
  private timer: number | undefined;
  /** One call at a time, so that an older save cannot land last. */
  private calls = Promise.resolve();

  constructor(
    private readonly place: DraftPlace,
    private readonly account: string | null,
    private readonly onChange: (state: DraftState) => void,
  ) {}

  change(code: string | null): void {
    writeLocal(this.keyOf(this.account), { code });
    this.show(code, this.account ? "saving" : "local");
    clearTimeout(this.timer);
    this.timer = window.setTimeout(this.sync, pauseMs);
  }

  /** Reads the draft if that is still to do, and sends what is unsent. */
  readonly sync = (): void => {
    this.calls = this.calls.then(async () => {
      if (["loading", "unread"].includes(this.state.status)) await this.load();
      if (["saving", "unsaved"].includes(this.state.status)) await this.save();
    });
  };

  private async load(): Promise<void> {
    const local = readLocal<Stored>(this.keyOf(this.account));
    if (local) return this.show(local.code, this.account ? "saving" : "local");
    if (!this.account) return this.show(null, "untouched");

    const { chapterId, exerciseId } = this.place;
    const reply = await api
      .get<Stored>(this.path, { chapterId, exerciseId }, { quiet: true })
      .catch(() => null);
    // Editing the starting code now would overwrite a draft that could not be read.
    if (!reply) return this.show(null, "unread");
    if (reply.data.code !== null) return this.show(reply.data.code, "saved");

    const beforeLogin = readLocal<Stored>(this.keyOf(null));
    if (!beforeLogin) return this.show(null, "untouched");
    writeLocal(this.keyOf(null), undefined);
    this.change(beforeLogin.code);
  }

  private async save(): Promise<void> {
    const { chapterId, exerciseId } = this.place;
    const { code } = this.state;
    const reply = await api
      .post(this.path, { chapterId, exerciseId, code }, { json: true, quiet: true })
      .catch(() => null);
    const key = this.keyOf(this.account);
    if (reply && readLocal<Stored>(key)?.code === code) writeLocal(key, undefined);
    if (this.state.code === code) this.show(code, reply ? "saved" : "unsaved");
  }

  private show(code: string | null, status: DraftState["status"]): void {
    this.state = { code, status };
    this.onChange(this.state);
  }

  private get path(): string {
    return `/course/${this.place.slug}/exercise-draft`;
  }

  private keyOf(account: string | null): string {
    return `exercise:${account ?? "visitor"}:${this.place.chapterId}:${this.place.exerciseId}`;
  }
}
