import { Ajv } from 'ajv';
import { inputSchema } from '../json-schema.ts';
import type { Field, Spec } from '../model.ts';

/** Says how a value breaks the schema of these arguments, if it does. */
export type Validator = (value: unknown) => string | undefined;

export function validatorOf(fields: Field[], specs: Spec[]): Validator {
  // The schemas are our own, and checking each against the meta-schema would take longer than all else here.
  const ajv = new Ajv({ allErrors: true, validateSchema: false, meta: false, strict: false });
  const validate = ajv.compile(inputSchema(fields, specs));
  return (value) => {
    if (validate(value)) return undefined;
    return validate.errors
      ?.map(({ instancePath, message, params }) =>
        `${instancePath.slice(1)} ${message} ${params.additionalProperty ?? ''}`.trim(),
      )
      .join('; ');
  };
}
