// A letter whose contact is always doubted: it names three people, and the text refutes none of them.

export const [ADA, BRUNO, CARLA] = ["Ada Okafor", "Bruno Lindqvist", "Carla Mendes"];

export const LETTER_SPEC = {
  title: "letter",
  type: "object",
  properties: {
    reference: { type: "string", "x-min-confidence": 0 },
    contact: { type: ["string", "null"], "x-min-confidence": 1 },
    signer: { type: ["string", "null"], "x-min-confidence": 1 },
  },
};

export const LETTER = `Reference: KX-4410\n\n${ADA}\n\n${BRUNO}\n\n${CARLA}\n\nSigner: Dana Whitlock\n`;

/** @param {string} contact */
export const naming = (contact) => ({ reference: "KX-4410", contact, signer: "Dana Whitlock" });
