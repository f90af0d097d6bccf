/** Something that work under way asks of the user, and waits for. */
export interface Question<About, Choice> {
  about: About;
  answer: (choice: Choice) => void;
}
