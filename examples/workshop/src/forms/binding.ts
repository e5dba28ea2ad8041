/** A value in a form, with its path in the API's input, which is how problems name it. */
export interface Binding<Value> {
  path: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** Binds an object's fields: `<TextField {...fieldsOf(base)("name")} />`. */
export function fieldsOf<Value extends object>({
  path,
  value,
  onChange,
}: Binding<Value>): <Key extends keyof Value & string>(key: Key) => Binding<Value[Key]> {
  return (key) => ({
    path: path ? `${path}.${key}` : key,
    value: value[key],
    onChange: (field) => {
      onChange({ ...value, [key]: field });
    },
  });
}
