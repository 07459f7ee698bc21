import { useState } from "react";
import { Amount, Choice, Input, TextArea } from "../ui/Fields";
import { useGiven } from "../ui/Given";
import { Part } from "../ui/Headings";
import { Rare } from "./Asking";

/** No rule reads these, but a letter that rests on a score cannot be written without them: 15 USC 1681m. */
export function ScoreFields({ at }: { at: string }) {
  const given = useGiven(`${at}.key_factors`) as string[] | null | undefined;
  const [factors, setFactors] = useState(given?.join("\n") ?? "");
  return (
    <Part title="From the credit report, for the letter">
      <div className="fields">
        <Input name={`${at}.score_date`} label="Date of the score" type="date" />
        <Amount name={`${at}.score_range[0]`} label="Lowest possible score" hint="Such as 300." />
        <Amount name={`${at}.score_range[1]`} label="Highest possible score" hint="Such as 850." />
        <Rare as={Input} name={`${at}.bureau`} label="Credit bureau" hint="If you use more than one." />
        <div className="col-span-full">
          <TextArea
            name={`${at}.key_factors[*]`}
            label="Key factors"
            hint="One on each line, in the bureau’s words and order."
            defaultValue={given?.join("\n")}
            onChange={(event) => setFactors(event.target.value)}
          />
          {!factors.trim() && (
            <Choice name={`${at}.key_factors[]`} defaultChecked={given?.length === 0}>
              The report gives no key factors
            </Choice>
          )}
        </div>
      </div>
    </Part>
  );
}
