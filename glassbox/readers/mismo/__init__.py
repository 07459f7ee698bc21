"""MISMO XML: version 3 loan files (URLA and DU), and version 2 credit reports."""

from glassbox.readers.mismo.credit_report import CreditReport, is_credit_report, read_credit_report
from glassbox.readers.mismo.loan_file import LoanFile, read_loan_file
from glassbox.readers.mismo.merging import merge_credit_report
from glassbox.readers.mismo.tree import is_xml, read_xml_bytes

__all__ = [
    "CreditReport",
    "LoanFile",
    "is_credit_report",
    "is_xml",
    "merge_credit_report",
    "read_credit_report",
    "read_loan_file",
    "read_xml_bytes",
]
