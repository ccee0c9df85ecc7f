export interface Question {
  title: string;
  detail?: string;
  /** The label of the button that goes ahead. */
  confirm: string;
  danger?: boolean;
  /** Set to ask for a name, starting from this one. */
  name?: string;
}

class Questions {
  /** `settle` is given null for a cancel, and otherwise the name, if one was asked for. */
  current: (Question & { settle(answer: string | null): void }) | null = $state.raw(null);
}

export const questions = new Questions();

function ask(question: Question): Promise<string | null> {
  questions.current?.settle(null);
  return new Promise((resolve) => {
    questions.current = {
      ...question,
      settle(answer) {
        questions.current = null;
        resolve(answer);
      },
    };
  });
}

export const confirm = async (question: Omit<Question, 'name'>): Promise<boolean> =>
  (await ask(question)) !== null;

export const askName = (title: string, name: string): Promise<string | null> =>
  ask({ title, name, confirm: 'Save' });
